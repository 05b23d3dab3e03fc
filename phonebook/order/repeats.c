/* A hash table with chains.  A number is filed under what all its spellings have in common. */
#include "phonebook/order/repeats.h"

#include "phonebook/grammar/dial.h"
#include "phonebook/grammar/number.h"
#include "random/splitmix.h"

#include <stdlib.h>
#include <sys/param.h>

/* Nobody has so many numbers that end alike.  Comparing all with all would be quadratic. */
static const size_t most_comparisons = 64;

struct entry {
	uint64_t hash; /* of the scope and the key */
	size_t offset, length;
	uint32_t owner;
	uint32_t next; /* in the chain: its index plus one, or 0 */
};

static struct entry *entry_at(const struct repeats *repeats, size_t link)
{
	return link == 0 ? NULL : (struct entry *)(void *)repeats->entries.bytes + (link - 1);
}

static struct span text_of(const struct repeats *repeats, const struct entry *entry)
{
	return (struct span){buffer_span(&repeats->texts).text + entry->offset, entry->length};
}

/* FNV-1a.  Equal keys in different scopes never have the same hash, as each step can be undone. */
static uint64_t hash_of(uint64_t scope, struct span key)
{
	uint64_t hash = splitmix_scramble(scope);

	for (size_t i = 0; i < key.length; i++)
		hash = (hash ^ (unsigned char)key.text[i]) * UINT64_C(0x100000001b3);
	return splitmix_scramble(hash);
}

static void link_entry(struct repeats *repeats, size_t link)
{
	struct entry *const entry = entry_at(repeats, link);
	uint32_t *const bucket = &repeats->buckets[entry->hash & (repeats->bucket_count - 1)];

	entry->next = *bucket;
	*bucket = (uint32_t)link;
}

/* Makes room for one more entry, and returns the first in the chain of that hash. */
static struct entry *first_of(struct repeats *repeats, uint64_t hash)
{
	const size_t count = repeats->entries.length / sizeof(struct entry);

	if (count == repeats->bucket_count) {
		free(repeats->buckets);
		repeats->bucket_count = MAX(4 * count, 32);
		repeats->buckets =
		    must_have(calloc(repeats->bucket_count, sizeof *repeats->buckets));
		for (size_t link = 1; link <= count; link++)
			link_entry(repeats, link);
	}
	return entry_at(repeats, repeats->buckets[hash & (repeats->bucket_count - 1)]);
}

static void set_text(struct repeats *repeats, struct entry *entry, struct span text)
{
	entry->offset = repeats->texts.length;
	entry->length = text.length;
	buffer_add(&repeats->texts, text);
}

static uint32_t add(struct repeats *repeats, uint64_t hash, struct span text, uint32_t owner)
{
	struct entry *const entry = buffer_add_item(&repeats->entries, sizeof *entry);

	*entry = (struct entry){.hash = hash, .owner = owner};
	set_text(repeats, entry, text);
	link_entry(repeats, repeats->entries.length / sizeof *entry);
	return owner;
}

uint32_t repeats_of_text(struct repeats *repeats, uint64_t scope, struct span text, uint32_t owner)
{
	const uint64_t hash = hash_of(scope, text);

	for (const struct entry *entry = first_of(repeats, hash); entry != NULL;
	     entry = entry_at(repeats, entry->next))
		if (entry->hash == hash && span_equals(text_of(repeats, entry), text))
			return entry->owner;
	return add(repeats, hash, text, owner);
}

/* A country code says the most, and then more keys, such as a trunk prefix. */
static size_t fullness(const struct dial *dial)
{
	return dial->code > 0 ? sizeof dial->keys : strlen(dial->keys);
}

static bool says_all_of(const struct dial *one, const struct dial *other)
{
	return fullness(one) >= fullness(other) &&
	       (other->remark == 0 || one->remark == other->remark);
}

static bool is_repeat(struct span number, const struct dial *dial, struct span earlier,
                      bool *is_fuller)
{
	*is_fuller = false;
	if (span_equals(number, earlier))
		return true;

	const struct dial other = dial_parse(earlier);
	const bool says_all = says_all_of(dial, &other), is_said = says_all_of(&other, dial);
	const bool has_plus = span_has(number, '+');

	/* Between equals a + wins, and then punctuation. */
	*is_fuller =
	    says_all &&
	    (!is_said ||
	     (has_plus != span_has(earlier, '+') ? has_plus : number.length > earlier.length));
	return (says_all || is_said) && dial_is_same(dial, &other);
}

uint32_t repeats_of_number(struct repeats *repeats, uint64_t scope, struct span number,
                           uint32_t owner, bool *is_fuller)
{
	const struct dial dial = dial_parse(number);
	const struct span keys = span_of(dial.keys);
	struct buffer *const key = buffer_clear(&repeats->key);
	size_t comparisons = 0;

	buffer_add(key, keys.length == 0
	                    ? number
	                    : span_after(keys, keys.length - MIN(keys.length, number_full_digits)));
	buffer_add_string(key, dial.extension);
	buffer_add_byte(key, '\0');

	const uint64_t hash = hash_of(scope, buffer_span(key));

	for (struct entry *entry = first_of(repeats, hash);
	     entry != NULL && comparisons < most_comparisons;
	     entry = entry_at(repeats, entry->next)) {
		comparisons += entry->hash == hash;
		if (entry->hash != hash ||
		    !is_repeat(number, &dial, text_of(repeats, entry), is_fuller))
			continue;
		if (*is_fuller)
			set_text(repeats, entry, number);
		return entry->owner;
	}
	*is_fuller = true;
	return add(repeats, hash, number, owner);
}

void repeats_free(struct repeats *repeats)
{
	buffer_free(&repeats->entries);
	buffer_free(&repeats->texts);
	buffer_free(&repeats->key);
	free(repeats->buckets);
	*repeats = (struct repeats){.buckets = NULL};
}
