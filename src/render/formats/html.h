#pragma once

/* The directives of a Content-Security-Policy that let play.html run, and besides it `also`, such
 * as " 'self'". They are the same for every page. The caller frees them. */
char *html_policy(const char *also);
