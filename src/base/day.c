#include "base/day.h"

GDate day_date(unsigned day)
{
    GDate date;
    g_date_clear(&date, 1);
    g_date_set_julian(&date, day);
    return date;
}

const char *day_text(unsigned day, char text[DAY_TEXT_SIZE])
{
    GDate date = day_date(day);
    g_snprintf(text, DAY_TEXT_SIZE, "%04d-%02d-%02d", g_date_get_year(&date),
               (int)g_date_get_month(&date), g_date_get_day(&date));
    return text;
}
