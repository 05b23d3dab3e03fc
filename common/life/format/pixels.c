#include "life/format/pixels.h"

#ifdef __SSE2__
#include <emmintrin.h>
#endif

size_t pixels_bytes(struct pixels pixels)
{
	return (size_t)pixels.channels * (pixels.maxval > UINT8_MAX ? 2 : 1);
}

bool pixels_is_dark(struct pixels pixels, const uint32_t *samples)
{
	if (pixels.channels == 1)
		return 2 * samples[0] < pixels.maxval;
	/* The weights of ITU-R BT.601, as in ppmtopgm, in thousandths. */
	return 2 * (299 * samples[0] + 587 * samples[1] + 114 * samples[2]) < 1000 * pixels.maxval;
}

/* Packs 8-bit greys 16 at a time, until one is above maxval.  Returns how many it did. */
static size_t pack_greys(uint32_t maxval, const uint8_t *raw, size_t count, uint8_t *row)
{
	size_t x = 0;

#ifdef __SSE2__
	const __m128i most = _mm_set1_epi8((char)maxval);
	const __m128i most_dark = _mm_set1_epi8((char)((maxval - 1) / 2));
	const __m128i weights = _mm_set1_epi64x(0x0102040810204080);
	const __m128i zero = _mm_setzero_si128();
	__m128i excess = zero;

	for (; x + 16 <= count; x += 16) {
		const __m128i greys = _mm_loadu_si128((const __m128i *)(raw + x));
		const __m128i dark = _mm_cmpeq_epi8(_mm_subs_epu8(greys, most_dark), zero);
		const __m128i sums = _mm_sad_epu8(_mm_and_si128(dark, weights), zero);

		excess = _mm_or_si128(excess, _mm_subs_epu8(greys, most));
		row[x / 8] = (uint8_t)_mm_cvtsi128_si32(sums);
		row[x / 8 + 1] = (uint8_t)_mm_extract_epi16(sums, 4);
	}
	if (_mm_movemask_epi8(_mm_cmpeq_epi8(excess, zero)) != 0xffff)
		return 0;
#else
	(void)maxval, (void)raw, (void)count, (void)row;
#endif
	return x;
}

bool pixels_pack(struct pixels pixels, const uint8_t *raw, size_t count, uint8_t *row)
{
	size_t x = pixels_bytes(pixels) == 1 ? pack_greys(pixels.maxval, raw, count, row) : 0;

	for (raw += x; x < count; x++) {
		uint32_t samples[3] = {0};

		for (uint32_t i = 0; i < pixels.channels; i++) {
			samples[i] = *raw++;
			if (pixels.maxval > UINT8_MAX)
				samples[i] = samples[i] << 8 | *raw++;
			if (samples[i] > pixels.maxval)
				return false;
		}
		row[x / 8] |= (uint8_t)(pixels_is_dark(pixels, samples) << (7 - x % 8));
	}
	return true;
}
