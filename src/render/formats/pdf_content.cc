#include "render/formats/pdf_content.h"

/* Libqpdf 11 warns unless it is told that its old pointers are not wanted. */
#define POINTERHOLDER_TRANSITION 4

#include <glib.h>
#include <qpdf/BufferInputSource.hh>
#include <qpdf/QPDFTokenizer.hh>

#include <cstring>
#include <string_view>

namespace
{

constexpr size_t CHANNELS = 3;

/* Paths are most of a page, and slow to read. So from between two tokens, this goes to the first
 * line that could set a colour or open a string. */
size_t next_telling_line(const std::string &content, size_t from)
{
    size_t sign = from + strcspn(content.c_str() + from, "(gG");
    size_t line = std::string_view(content).substr(from, sign - from).rfind('\n');
    return line == std::string_view::npos ? from : from + line + 1;
}

bool each_rgb(const std::string &content, RgbVisitor *visit, void *context)
{
    std::shared_ptr<InputSource> input = std::make_shared<BufferInputSource>("content", content);
    QPDFTokenizer tokenizer;
    tokenizer.allowEOF();
    const std::string name;
    size_t numbers[CHANNELS] = {}, count = 0; /* where the last ones start, if they came in a row */
    for (;;) {
        QPDFTokenizer::Token token = tokenizer.readToken(input, name);
        QPDFTokenizer::token_type_e type = token.getType();
        if (type == QPDFTokenizer::tt_eof)
            return true;
        if (type == QPDFTokenizer::tt_integer || type == QPDFTokenizer::tt_real) {
            numbers[count++ % CHANNELS] = size_t(input->getLastOffset());
            continue;
        }
        if (type == QPDFTokenizer::tt_word) {
            size_t end = size_t(input->tell());
            std::string_view word = token.getValue();
            if (word == "rg" || word == "RG") {
                if (count != CHANNELS)
                    return false;
                auto channel = [&](int i) { return g_ascii_strtod(&content[numbers[i]], nullptr); };
                RgbOperator found = {numbers[0], end,        channel(0),
                                     channel(1), channel(2), word == "RG"};
                visit(context, &found);
            }
            input->seek(qpdf_offset_t(next_telling_line(content, end)), SEEK_SET);
        }
        count = 0;
    }
}

} // namespace

bool pdf_content_each_rgb(const char *content, size_t size, RgbVisitor *visit, void *context)
{
    try {
        return each_rgb(std::string(content, size), visit, context);
    } catch (const std::exception &) {
        return false;
    }
}
