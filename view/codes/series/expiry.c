#include "view/codes/series/expiry.h"

#include <glib.h>

#include "view/wording/sentence.h"

enum {
    DAY = 24 * 60 * 60,
    FIRST_YEAR = 1971, /* so that no expiry is 0, which stands for never */
    LAST_YEAR = 9998,  /* so that every zone has a date for it */
};

/* The year comes first, since no other order means the same everywhere. A minus straight after a
 * date may as well start a time as an offset. */
static const char form[] =
    "^\\s*(?<year>[0-9]{4})[-/.](?<month>[0-9]{1,2})[-/.](?<day>[0-9]{1,2})(?!-)"
    "(?:(?:T|\\s+)(?<hour>[0-9]{1,2}):(?<minute>[0-9]{2})(?::(?<second>[0-9]{2})(?:\\.[0-9]+)?)?)?"
    "\\s*(?:(?<utc>Z|UTC|GMT)|(?<offset>[-+](?:0[0-9]|1[0-4])(?::?[0-5][0-9])?))?\\s*$";

static bool refuse(TsrError *error, const char *typed, const char *reason)
{
    g_autofree char *valid = g_utf8_make_valid(typed, -1);
    g_autofree char *start = g_utf8_substring(valid, 0, MIN(g_utf8_strlen(valid, -1), 40));
    return view_fail(error, TSR_ERROR_INVALID, "the expiry '%s%s' %s", start,
                     g_str_equal(start, valid) ? "" : "…", reason);
}

static bool has(const GMatchInfo *match, const char *part)
{
    g_autofree char *text = g_match_info_fetch_named(match, part);
    return text && *text;
}

static int number(const GMatchInfo *match, const char *part)
{
    g_autofree char *digits = g_match_info_fetch_named(match, part);
    return digits ? (int)g_ascii_strtoll(digits, NULL, 10) : 0;
}

static GTimeZone *zone_of(const GMatchInfo *match)
{
    g_autofree char *offset = g_match_info_fetch_named(match, "offset");
    if (has(match, "offset"))
        return g_time_zone_new_identifier(offset);
    return has(match, "utc") ? g_time_zone_new_utc() : g_time_zone_new_local();
}

static int32_t offset_at(GTimeZone *zone, int64_t moment)
{
    int interval = g_time_zone_find_interval(zone, G_TIME_TYPE_UNIVERSAL, moment);
    return g_time_zone_get_offset(zone, interval);
}

/* How often the zone's clocks show `shown`, which is counted as if it were UTC: 0, 1 or 2. `*first`
 * is when they first do or, if they skip it, when they would have. */
static int find_moments(GTimeZone *zone, int64_t shown, int64_t *first)
{
    int32_t before = offset_at(zone, shown - DAY);
    int32_t after = offset_at(zone, shown + DAY);
    bool shown_before = offset_at(zone, shown - before) == before;
    bool shown_after = after != before && offset_at(zone, shown - after) == after;
    *first = shown - (shown_after && !shown_before ? after : before);
    return shown_before + shown_after;
}

static bool read_parts(const GMatchInfo *match, const char *typed, int64_t *expires,
                       TsrError *error)
{
    int year = number(match, "year");
    if (year < FIRST_YEAR)
        return refuse(error, typed, "has passed");
    if (year > LAST_YEAR)
        return refuse(error, typed, "is too far ahead; give none for codes that last for ever");
    g_autoptr(GDateTime) day =
        g_date_time_new_utc(year, number(match, "month"), number(match, "day"), 0, 0, 0);
    if (!day)
        return refuse(error, typed, "is not a day of the calendar; the order is year, month, day");
    g_autoptr(GTimeZone) zone = zone_of(match);
    if (!has(match, "hour")) {
        find_moments(zone, g_date_time_to_unix(day) + DAY, expires);
        return true;
    }
    g_autoptr(GDateTime) shown = g_date_time_new_utc(
        year, number(match, "month"), number(match, "day"), number(match, "hour"),
        number(match, "minute"), number(match, "second"));
    if (!shown)
        return refuse(error, typed, "has no such time of day; a date alone lasts until midnight");
    int moments = find_moments(zone, g_date_time_to_unix(shown), expires);
    if (moments == 0)
        return refuse(error, typed, "is skipped when the clocks go forward; choose another time");
    if (moments == 2)
        return refuse(error, typed,
                      "comes twice when the clocks go back; add its offset from UTC, like +02:00");
    return true;
}

bool view_read_expiry(const char *typed, int64_t *expires, TsrError *error)
{
    g_autofree char *valid = g_utf8_make_valid(typed, -1);
    g_autoptr(GRegex) regex = g_regex_new(form, G_REGEX_CASELESS, 0, NULL);
    g_autoptr(GMatchInfo) match = NULL;
    if (g_regex_match(regex, valid, 0, &match))
        return read_parts(match, typed, expires, error);
    if (g_regex_match_simple("^\\s*[0-9]{1,2}[-/.][0-9]{1,2}[-/.][0-9]", valid, 0, 0))
        return refuse(error, typed,
                      "is read differently from country to country; put the year first, as in "
                      "2027-03-31");
    return refuse(error, typed,
                  "is not written like 2027-03-31, 2027-03-31 18:00 or 2027-03-31T18:00+02:00");
}

char *view_expiry_words(int64_t expires)
{
    g_autoptr(GDateTime) last = g_date_time_new_from_unix_local(expires - 1);
    g_autoptr(GDateTime) dead = g_date_time_new_from_unix_local(expires);
    if (!last || !dead)
        return g_strdup("Valid until the year 10000");
    if (g_date_time_get_day_of_year(last) != g_date_time_get_day_of_year(dead))
        return g_date_time_format(last, "Valid through %F (%Z)");
    return g_date_time_format(dead, g_date_time_get_second(dead) ? "Valid until %F %T %Z"
                                                                 : "Valid until %F %R %Z");
}
