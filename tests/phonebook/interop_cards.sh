#!/bin/bash
# Our cards, as python3-vobject and khard read them.
# shellcheck disable=SC2034 # the quoted code uses the variables
# shellcheck source=../lib.sh
. "$(dirname "$0")/../lib.sh"

python=/usr/bin/python3
compare() { $python "$here/compare_cards.py" "$@"; }

if $python -c 'import vobject' 2>/dev/null; then
	# vobject cannot read the custom label of Android, which test_cards.sh covers.
	grep -av X-CUSTOM "$here/samples/android-2.1.vcf" >android.vcf
	for book in android.vcf "$here"/samples/{iphone-3.0,uri-4.0,version-1,whole-3.0}.vcf; do
		check "every property of ${book##*/} survives" 'phonebook -F vcard "$book" >ours; compare "$book" ours'
	done
	refuse 'the comparison sees a lost label' 1 'is not among' \
		'phonebook -F vcard android.vcf | sed "s/;TYPE=HOME//" >ours; compare android.vcf ours'
	check 'a merge of all the samples is valid' '
		phonebook -u -F vcard "$here"/samples/*.{vcf,csv,tsv} "$here/samples/untidy.txt" >ours
		compare ours ours'
else
	skip 'cards as vobject reads them' 'python3-vobject is not installed'
fi

if type -P khard >/dev/null; then
	# khard wants a file for each card, and hides one that has no UID.
	mkdir cards
	printf '[addressbooks]\n[[all]]\npath = %s\n' "$PWD/cards" >khard.conf
	check 'khard lists every card, with its labels' '
		phonebook -u -F vcard "$here"/samples/{android-2.1.vcf,iphone-3.0.vcf,uri-4.0.vcf,outlook.csv} >ours
		awk "/^BEGIN:VCARD/ { count++ } { print >(\"cards/\" count \".vcf\") }" ours
		[[ $(khard -c khard.conf list --parsable | wc -l) == $(grep -c ^BEGIN:VCARD ours) ]]
		khard -c khard.conf phone --parsable | grep -i "555 07 01.*Ożóg.*fax"'
else
	skip 'cards as khard reads them' 'khard is not installed'
fi
