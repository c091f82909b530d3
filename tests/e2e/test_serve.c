/* `suguru serve` over HTTP. The browser tests use the app itself. */
#include "support/card.h"
#include "support/scan.h"

/* `code` prints the status of a request, and leaves its body in the file "body". `ask PAGE TEXT`
 * does so for a call to make a spec. The server must stop cleanly when it is told to. */
static const char *serving(Shell *shell, const char *options, const char *script)
{
    return shell_ok(
        shell,
        "mkfifo address; suguru serve -j1 --no-browser --port 0 %s > address 2> log & server=$!\n"
        "trap 'kill $server 2> /dev/null' EXIT; read -r url < address; rm address\n"
        "code() { curl -sS --noproxy '*' -m 30 -o body -w '%%{http_code} ' \"$@\"; }\n"
        "post() { code -X POST -H \"Suguru-Page: $1\" \"$url$2\" \"${@:3}\"; }\n"
        "ask() { post $1 call -d '{\"call\": \"make\", \"project\": {\"name\": \"a.ini\", "
        "\"text\": \"'\"$2\"'\"}}'; }\n"
        "at_work() { for _ in $(seq 300); do post $1 progress > /dev/null; "
        "grep -q task body && return; sleep 0.05; done; false; }\n"
        "small='[easy]\\ncount = 1'; long='[master]\\ncount = 3000'\n"
        "%s\n"
        "kill $server; wait $server",
        options, script);
}

static void only_the_browser_with_the_address_gets_in(void **state)
{
    assert_string_equal(
        serving(*state, "",
                "[[ $url =~ ^(http://127.0.0.1:([0-9]+))/[0-9a-f]{32}/$ ]] || exit 1\n"
                "root=${BASH_REMATCH[1]} port=${BASH_REMATCH[2]}\n"
                "code $url; code ${url}app/main.js; code -H \"Host: localhost:$port\" $url\n"
                "post a progress -H \"Origin: $root\"; code ${url}nothing; echo\n"
                "code $root/; code $root/app/main.js; code $root/$(printf %032d 0)/\n"
                "code -H \"Host: rebound.example:$port\" $url\n"
                "post a progress -H 'Origin: http://other.example'; post a call -H 'Origin: null'\n"
                "code -X POST ${url}call"),
        "200 200 200 200 404 \n403 403 403 403 403 403 400 ");
}

static void a_public_server_takes_any_host_but_no_other_origin(void **state)
{
    assert_string_equal(
        serving(*state, "--public",
                "code -H 'Host: school.example' $url\n"
                "post a progress -H 'Host: school.example' -H 'Origin: https://school.example'\n"
                "post a progress -H 'X-Forwarded-Host: school.example' -H 'Origin: "
                "https://school.example'\n"
                "post a progress -H 'Host: school.example' -H 'Origin: https://other.example'"),
        "200 200 200 403 ");
}

static void a_busy_server_says_so_and_work_can_be_cancelled(void **state)
{
    assert_string_equal(
        serving(*state, "--public --visitors 1",
                "mkdir first; (cd first; ask a \"$long\" > code) & first=$!\n"
                "at_work a; ask b \"$small\"; grep -o busy body\n"
                "post a cancel; wait $first; grep -o '\"cancelled\":true' first/body\n"
                "ask b \"$small\"; grep -o '\"ok\":true' body"),
        "503 busy\n200 \"cancelled\":true\n200 \"ok\":true\n");
}

static void a_request_over_a_limit_costs_only_itself_and_nothing_is_logged(void **state)
{
    assert_string_equal(
        serving(*state, "--public --seconds 2 --upload 1 --visitors 1",
                "ask a \"$long\"; grep -o '2 seconds' body\n"
                "head -c 9000000 /dev/zero > large; post a call --data-binary @large\n"
                "root=${url#http://}; exec 7<> /dev/tcp/127.0.0.1/$(tr -d / <<< ${root#*:})\n"
                "printf 'POST /call HTTP/1.1\\r\\nHost: a\\r\\nSuguru-Page: "
                "slow\\r\\nContent-Length: 9\\r\\n\\r\\n{' >&7\n"
                "timeout 30 cat <&7 && echo cut\n"
                "post a call -d '{}'; grep -v 'Ctrl-C\\|Linux 6.7' log"),
        "500 2 seconds\n413 cut\n200 ");
}

static void a_worker_that_dies_costs_one_request(void **state)
{
    assert_string_equal(serving(*state, "--public",
                                "mkdir first; (cd first; ask a \"$long\") & first=$!\n"
                                "at_work a; pkill -SEGV -P $server; wait $first\n"
                                "ask a \"$small\"; pkill -KILL -P $server; sleep 0.3\n"
                                "ask a \"$small\"; grep -o '\"ok\":true' body"),
                        "500 200 200 \"ok\":true\n");
}

static void a_worker_is_held_to_its_memory(void **state)
{
#ifdef __SANITIZE_ADDRESS__
    skip();
#endif
    assert_string_equal(serving(*state, "--public --memory 100",
                                "ask a '[easy]\\ncount = 50000'; grep -o '100 MB' body\n"
                                "ask a \"$small\"; grep -o '\"ok\":true' body"),
                        "500 100 MB\n200 \"ok\":true\n");
}

static void a_confined_worker_writes_every_format(void **state)
{
    shell_write(*state, "request",
                "{\"call\": \"download\", \"project\": {\"name\": \"a.ini\", \"text\": \"[book]\\n"
                "kind = newspaper\\n[calendar]\\nfrom = 2027-01-04\\nto = 2027-01-04\\n[output]\\n"
                "formats = pdf, png, svg, eps, html\\ndpi = 50\\nink = colour\"}}");
    assert_string_equal(serving(*state, "--public",
                                "post a call -d @request; unzip -Z1 body | grep -c '04\\.\\|html'"),
                        "200 5\n");
}

/* The photo is on the server's disk all along. */
static void a_confined_worker_draws_an_svg_from_the_uploaded_files_alone(void **state)
{
    Shell *shell = *state;
    card_save(card_jpeg((Card){.orientation = 3}), shell->folder, "a.jpg");
    shell_write(shell, "a.svg",
                "<svg viewBox='0 0 2 1'><image href='a.jpg' width='2' height='1'/>"
                "<text font-size='0.1'>.</text></svg>");
    assert_string_equal(
        serving(shell, "--public",
                "file() { printf '{\"name\": \"%s\", \"stamp\": \"%s\", \"data\": \"%s\"}' "
                "$1 $1 $(base64 -w0 $1); }\n"
                "draw() { post a call -d '{\"call\": \"draw\", \"page\": 0, \"pixels\": 100, "
                "\"project\": {\"name\": \"a.ini\", \"files\": ['\"$1\"'], \"text\": \"'\"$small\"'"
                "\\n[page]\\nbackground = a.svg\"}}'; }\n"
                "draw \"$(file a.svg)\"; grep -o 'links to ..a.jpg' body\n"
                "draw \"$(file a.svg), $(file a.jpg)\""),
        "200 links to \\\"a.jpg\n200 ");
    shell_ok(shell, "mv body page.png");
    g_auto(Scan) page = scan_load(shell, "page.png");
    assert_in_range(scan_at(&page, 1, page.height - 2), 0, 90);
    assert_in_range(scan_at(&page, page.width - 2, page.height - 2), 250, 255);
}

static void wrong_usage_is_refused(void **state)
{
    Shell *shell = *state;
    static const char *const CASES[][2] = {
        {"missing.ini", "there is no file"},
        {"a.ini --public", "opens no spec"},
        {"--address 127.0.0.1", "add --public"},
        {"--port 70000", "from 0 to 65535"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(CASES); i++) {
        assert_int_equal(shell_run(shell, "suguru serve --no-browser %s", CASES[i][0]), 2);
        assert_contains(shell->err, CASES[i][1]);
    }
    assert_contains(serving(shell, "--public",
                            "port=${url##*:}; suguru serve --no-browser --port ${port%/} 2>&1"),
                    "choose another with --port");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        shell_test(only_the_browser_with_the_address_gets_in),
        shell_test(a_public_server_takes_any_host_but_no_other_origin),
        shell_test(a_busy_server_says_so_and_work_can_be_cancelled),
        shell_test(a_request_over_a_limit_costs_only_itself_and_nothing_is_logged),
        shell_test(a_worker_that_dies_costs_one_request),
        shell_test(a_worker_is_held_to_its_memory),
        shell_test(a_confined_worker_writes_every_format),
        shell_test(a_confined_worker_draws_an_svg_from_the_uploaded_files_alone),
        shell_test(wrong_usage_is_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
