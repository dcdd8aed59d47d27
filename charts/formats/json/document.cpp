#include "charts/formats/json/document.h"

#include "charts/formats/json/tree_builder.h"
#include "charts/text_file.h"

#include <fmt/format.h>
#include <rapidjson/reader.h>

#include <cmath>
#include <istream>

namespace tutti::charts::json {
namespace {

// NOLINTBEGIN(readability-identifier-naming): RapidJSON dictates the names of a stream and a handler.

/// A file's bytes through a window, then NULs for ever.
class FileBytes {
public:
    using Ch = char;

    /// The parser holds a token whole, and does not survive running out of memory.
    static constexpr std::size_t longest_token = std::size_t{16} << 20;

    FileBytes(std::unique_ptr<std::istream> file, std::uintmax_t limit)
        : file_(std::move(file)), limit_(limit), window_(exponent_digits + window_bytes + 1) {
        refill();
        if (starts_with(byte_order_mark)) {
            Take(), Take(), Take();
        }
    }

    /// Without a byte order mark, such a file passes for UTF-8.
    bool is_utf16() const { return end_ - next_ > 1 && (next_[0] == '\0') != (next_[1] == '\0'); }
    bool at_end() const { return next_ == end_; }
    /// Whether the bytes were ended early, in a string, number, comment or gap that goes on and on.
    bool is_cut_off() const { return bytes_read_ - token_start_ > longest_token; }
    std::uint32_t token_start() const { return token_start_; }

    char Peek() const { return *next_; }
    char Take() {
        const char taken = advance();
        if (taken == '-') {
            shorten_negative_exponent();
        }
        return taken;
    }
    std::size_t Tell() const { return bytes_read_ - static_cast<std::size_t>(end_ - next_); }

    /// The parser calls this before each token, which is the only way to learn where one starts.
    friend void SkipWhitespace(FileBytes& bytes) {
        while (bytes.Peek() <= ' ' && is_space(bytes.Peek())) {
            bytes.advance();
        }
        bytes.token_first_ = bytes.Peek();
        bytes.token_start_ = static_cast<std::uint32_t>(bytes.Tell());
    }

    // Named by the code for parsing in place, which never runs.
    static char* PutBegin() { return nullptr; }
    static void Put(char /*unused*/) {}
    static std::size_t PutEnd(char* /*unused*/) { return 0; }

private:
    static constexpr std::size_t window_bytes = std::size_t{64} << 10;
    static constexpr std::size_t exponent_digits = 3;

    char advance() {
        const char taken = *next_;
        if (++next_ >= end_) {
            refill();
        }
        return taken;
    }

    /// RapidJSON 1.1 reads outside a table for `0.00000000001e-2147483639`. Any exponent below -999 means
    /// zero, so three digits are put back in place of however many there are.
    [[gnu::noinline]] void shorten_negative_exponent() {
        const bool is_exponent = (token_first_ == '-' || is_digit(token_first_)) && Tell() > token_start_ + 1;
        if (!is_exponent || !is_digit(Peek())) {
            return;
        }
        int exponent = 0;
        while (is_digit(Peek())) {
            exponent = std::min(10 * exponent + advance() - '0', 999);
        }
        next_ -= exponent_digits;
        fmt::format_to(next_, "{:0{}}", exponent, exponent_digits);
    }

    bool starts_with(std::string_view text) const { return std::string_view(next_, end_).starts_with(text); }

    /// Kept out of line, like the rare case above, so that taking a byte is small enough to inline.
    [[gnu::noinline]] void refill() {
        const auto wanted = is_cut_off() ? 0 : std::min<std::uintmax_t>(window_bytes, limit_ - bytes_read_);
        next_ = window_.data() + exponent_digits;
        const auto count =
            static_cast<std::size_t>(file_->read(next_, static_cast<std::streamsize>(wanted)).gcount());
        next_[count] = '\0';
        bytes_read_ += count;
        end_ = next_ + count;
    }

    std::unique_ptr<std::istream> file_;
    std::uintmax_t limit_;
    std::vector<char> window_;
    char* next_ = nullptr;
    char* end_ = nullptr;
    std::size_t bytes_read_ = 0;
    std::uint32_t token_start_ = 0;
    char token_first_ = '\0';
};

class TokenHandler : public rapidjson::BaseReaderHandler<rapidjson::UTF8<>, TokenHandler> {
public:
    TokenHandler(FileBytes& bytes, TreeBuilder& tree) : bytes_(&bytes), tree_(&tree) {}

    rapidjson::ParseResult run() {
        constexpr unsigned flags = rapidjson::kParseCommentsFlag | rapidjson::kParseTrailingCommasFlag |
                                   rapidjson::kParseStopWhenDoneFlag;
        const rapidjson::ParseResult result = rapidjson::Reader().Parse<flags>(*bytes_, *this);
        return overflowed_ ? rapidjson::ParseResult(rapidjson::kParseErrorNumberTooBig, start()) : result;
    }

    /// Of the first string that is not UTF-8.
    std::optional<std::size_t> bad_text_offset() const { return bad_text_offset_; }

    bool Null() { return tree_->add_scalar(Value::Type::null, 0, start()); }
    bool Bool(bool value) { return tree_->add_scalar(Value::Type::boolean, value ? 1 : 0, start()); }
    bool Int(int value) { return add_number(value); }
    bool Uint(unsigned value) { return add_number(value); }
    bool Int64(std::int64_t value) { return add_number(static_cast<double>(value)); }
    bool Uint64(std::uint64_t value) { return add_number(static_cast<double>(value)); }
    bool Double(double value) {
        overflowed_ = !std::isfinite(value);
        return !overflowed_ && add_number(value);
    }
    bool String(const char* text, rapidjson::SizeType size, bool /*copy*/) {
        return tree_->add_string(as_utf8({text, size}), start());
    }
    bool Key(const char* text, rapidjson::SizeType size, bool /*copy*/) {
        tree_->set_key(as_utf8({text, size}));
        return true;
    }
    bool StartObject() { return tree_->open(Value::Type::object, start()); }
    bool StartArray() { return tree_->open(Value::Type::array, start()); }
    bool EndObject(rapidjson::SizeType /*count*/) { return tree_->close(); }
    bool EndArray(rapidjson::SizeType /*count*/) { return tree_->close(); }

private:
    std::uint32_t start() const { return bytes_->token_start(); }
    bool add_number(double value) { return tree_->add_scalar(Value::Type::number, value, start()); }

    std::string_view as_utf8(std::string_view text) {
        // No name, title or path is near this long, and readers copy them freely.
        constexpr std::size_t longest_text = 4'096;
        if (text.size() > longest_text) {
            return mended_ = valid_utf8(text.substr(0, longest_text));
        }
        if (std::ranges::all_of(text, [](char c) { return static_cast<unsigned char>(c) < 0x80; })) {
            return text;
        }
        mended_ = valid_utf8(text);
        if (mended_ != text && !bad_text_offset_) {
            bad_text_offset_ = start();
        }
        return mended_;
    }

    FileBytes* bytes_;
    TreeBuilder* tree_;
    std::string mended_;
    std::optional<std::size_t> bad_text_offset_;
    bool overflowed_ = false;
};

// NOLINTEND(readability-identifier-naming)

std::string_view explain(rapidjson::ParseErrorCode code) {
    switch (code) {
    case rapidjson::kParseErrorObjectMissName: return "expected a key in double quotes";
    case rapidjson::kParseErrorObjectMissColon: return "expected ':' after the key";
    case rapidjson::kParseErrorObjectMissCommaOrCurlyBracket: return "expected ',' or '}'";
    case rapidjson::kParseErrorArrayMissCommaOrSquareBracket: return "expected ',' or ']'";
    case rapidjson::kParseErrorStringUnicodeEscapeInvalidHex:
    case rapidjson::kParseErrorStringUnicodeSurrogateInvalid: return "this \\u escape is not a character";
    case rapidjson::kParseErrorStringEscapeInvalid:
    case rapidjson::kParseErrorStringInvalidEncoding:
        return "a string holds a line break, a tab or a lone backslash; is its closing quote missing?";
    case rapidjson::kParseErrorStringMissQuotationMark: return "a string has no closing quote";
    case rapidjson::kParseErrorNumberTooBig: return "this number is too large";
    case rapidjson::kParseErrorNumberMissFraction: return "expected a digit after the decimal point";
    case rapidjson::kParseErrorNumberMissExponent: return "expected a digit in the exponent";
    case rapidjson::kParseErrorUnspecificSyntaxError: return "expected a comment, as // or /* */";
    default:
        return "expected a value: a number, a string in double quotes, a list, an object, true, false or "
               "null";
    }
}

} // namespace

std::optional<Document> parse(const Source& source, const std::vector<Stream>& streams) {
    std::unique_ptr<std::istream> file = source.open(limits::json_bytes);
    if (!file) {
        return std::nullopt;
    }
    FileBytes bytes(std::move(file), limits::json_bytes);
    if (bytes.is_utf16()) {
        source.error({}, "the file is UTF-16 with no byte order mark; save it as UTF-8");
        return std::nullopt;
    }
    TreeBuilder tree(streams, TreeBuilder::Keep::everything, &source.diagnostics());
    TokenHandler handler(bytes, tree);
    const rapidjson::ParseResult result = handler.run();
    if (handler.bad_text_offset()) {
        source.warning(handler.bad_text_offset(), "this text is not UTF-8; save the file as UTF-8",
                       "encoding");
    }
    if (!result.IsError()) {
        return tree.finish();
    }
    if (bytes.is_cut_off()) {
        source.error(bytes.token_start(),
                     fmt::format("a string, number, comment or gap is longer than {} MiB",
                                 FileBytes::longest_token >> 20));
    } else if (!tree.refusal().empty()) {
        source.error(bytes.token_start(), tree.refusal());
    } else if (result.Code() == rapidjson::kParseErrorDocumentEmpty) {
        source.error({}, "the file holds no JSON");
    } else if (result.Code() != rapidjson::kParseErrorTermination) {
        source.error(result.Offset(),
                     fmt::format("broken JSON: {}", bytes.at_end() ? "the file ends before its last bracket"
                                                                   : explain(result.Code())));
    }
    return std::nullopt;
}

Document outline(const std::filesystem::path& file, std::uintmax_t bytes) {
    const std::vector<Stream> no_streams;
    FileBytes head(open_text(file, bytes).stream, std::min(bytes, limits::json_bytes));
    TreeBuilder tree(no_streams, TreeBuilder::Keep::first_elements);
    TokenHandler(head, tree).run();
    return tree.finish();
}

} // namespace tutti::charts::json
