#include "spinner/record/time.h"

#include <string.h>

#include "base/error.h"

/* A '#' in the pattern stands for any digit. */
static bool starts_like(const char *text, const char *pattern)
{
    for (; *pattern; text++, pattern++)
        if (*pattern == '#' ? !g_ascii_isdigit(*text) : *text != *pattern)
            return false;
    return true;
}

static int two_digits(const char *text)
{
    return 10 * (text[0] - '0') + (text[1] - '0');
}

static bool read_day(const char *text, GDate *date)
{
    if (!starts_like(text, "####-##-##"))
        return false;
    GDateYear year = (GDateYear)(100 * two_digits(text) + two_digits(text + 2));
    GDateMonth month = (GDateMonth)two_digits(text + 5);
    GDateDay day = (GDateDay)two_digits(text + 8);
    if (!g_date_valid_dmy(day, month, year))
        return false;
    g_date_clear(date, 1);
    g_date_set_dmy(date, day, month, year);
    return true;
}

static bool read_minutes(const char *text, int *minutes)
{
    if (!starts_like(text, "##:##") || two_digits(text) > 23 || two_digits(text + 3) > 59)
        return false;
    *minutes = 60 * two_digits(text) + two_digits(text + 3);
    return true;
}

static bool read_offset(const char *text, int *minutes)
{
    *minutes = 0;
    if (g_str_equal(text, "Z"))
        return true;
    if ((*text != '+' && *text != '-') || !read_minutes(text + 1, minutes) || text[6])
        return false;
    *minutes = *text == '-' ? -*minutes : *minutes;
    return true;
}

/* 0 if it is no time. */
static int64_t read_instant(const char *time)
{
    GDate date;
    if (!read_day(time, &date) || !starts_like(time + TSR_DAY_LENGTH, "T##:##:##"))
        return 0;
    const char *clock = time + TSR_DAY_LENGTH + 1;
    const char *zone = clock + TSR_CLOCK_LENGTH;
    if (starts_like(zone, ".#"))
        zone += 1 + strspn(zone + 1, "0123456789");
    int minutes = 0;
    int offset = 0;
    int seconds = two_digits(clock + 6);
    if (!read_minutes(clock, &minutes) || seconds > 60 || !read_offset(zone, &offset))
        return 0;
    return ((int64_t)g_date_get_julian(&date) * 24 * 60 + minutes - offset) * 60 + seconds;
}

bool tsr_time_is_day(const char *text)
{
    GDate date;
    return read_day(text, &date) && !text[TSR_DAY_LENGTH];
}

bool tsr_time_check(const char *time, TsrError *error)
{
    return tsr_time_instant(time) > 0 ||
           TSR_FAIL(error, TSR_ERROR_INVALID, "a time is written as in 2026-03-02T09:14:00+01:00");
}

int64_t tsr_time_instant(const char *time)
{
    return time ? read_instant(time) : 0;
}
