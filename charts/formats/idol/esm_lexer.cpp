#include "charts/formats/idol/esm_lexer.h"

#include "engine/base/text.h"

#include <fmt/format.h>

#include <limits>

namespace tutti::charts::idol::esm {
namespace {

constexpr std::string_view digits = "0123456789";
constexpr std::string_view blanks = " \t\r\n";
/// What a time is made of, with the minus and the comma that do not belong in one.
constexpr std::string_view time_characters = "0123456789:_+./-,";
constexpr std::string_view symbols = "@?!~";

struct Malformed {
    std::size_t offset = 0;
    std::string message;
};

bool is_one_of(char c, std::string_view characters) {
    return characters.find(c) != std::string_view::npos;
}

template <typename Number>
Number required(std::optional<Number> number, std::size_t offset, std::string_view what) {
    if (!number) {
        throw Malformed{offset, fmt::format("expected {}", what)};
    }
    return *number;
}

} // namespace

std::optional<Token> Lexer::next() {
    for (skip_blanks_and_comments(); at_ < text_.size() && !source_.is_hopeless();
         skip_blanks_and_comments()) {
        const std::size_t start = at_;
        try {
            if (const std::optional<Value> value = read_token()) {
                return Token{start, *value};
            }
            skip_stray();
        } catch (const Malformed& mistake) {
            source_.error(mistake.offset, mistake.message);
            skip_malformed(start);
            return Token{start, BrokenPoint{}};
        }
    }
    return std::nullopt;
}

bool Lexer::take(std::string_view word) {
    const bool found = equal_ignoring_case(text_.substr(at_, word.size()), word);
    at_ += found ? word.size() : 0;
    return found;
}

std::string_view Lexer::take_all(std::string_view characters) {
    const std::size_t start = at_;
    at_ = std::min(text_.find_first_not_of(characters, at_), text_.size());
    return text_.substr(start, at_ - start);
}

std::optional<long long> Lexer::take_integer() {
    const std::size_t start = at_;
    const std::optional<long long> number = parse_integer(take_all(digits));
    if (!number && at_ > start) {
        throw Malformed{start, "the number is too large"};
    }
    return number;
}

std::optional<double> Lexer::take_number() {
    const std::size_t start = at_;
    if (take_all(digits).empty()) {
        return std::nullopt;
    }
    if (peek() == '.' && is_digit(peek(1))) {
        ++at_;
        take_all(digits);
    }
    if (peek() == ',' && is_digit(peek(1))) {
        throw Malformed{at_, "write decimals with a point, not a comma"};
    }
    return required(parse_number(text_.substr(start, at_ - start)), start, "a number with fewer digits");
}

std::optional<double> Lexer::take_signed_number() {
    const bool is_negative = !take("+") && take("-");
    const std::optional<double> number = take_number();
    return number && is_negative ? -*number : number;
}

void Lexer::skip_blanks_and_comments() {
    for (take_all(blanks); take("//"); take_all(blanks)) {
        at_ = std::min(text_.find_first_of("\r\n", at_), text_.size());
    }
}

std::optional<Lexer::Value> Lexer::read_token() {
    if (auto section = read_section()) {
        return *section;
    }
    if (leads_to_symbol()) {
        return take(">") ? Value(read_speed_change()) : Value(read_point());
    }
    if (const auto group = read_group()) {
        return GroupChoice{*group};
    }
    if (auto header = read_header()) {
        return *header;
    }
    return read_setting();
}

std::optional<Header> Lexer::read_header() {
    for (const std::string_view difficulty : difficulties) {
        if (take(std::string(difficulty) + "_LEVEL_")) {
            const std::size_t start = at_;
            const long long level = take_integer().value_or(0);
            if (level < 1 || level > highest_level) {
                throw Malformed{start, fmt::format("expected a level from 1 to {}", highest_level)};
            }
            return Header{difficulty, static_cast<double>(level) + (take("+") ? 0.5 : 0)};
        }
    }
    return std::nullopt;
}

std::optional<Setting> Lexer::read_setting() {
    constexpr std::size_t id_length = 11;
    if (take("v=")) {
        const std::size_t start = at_;
        const std::string_view id =
            take_all("ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789_-");
        if (id.size() != id_length) {
            throw Malformed{start,
                            "expected the 11 characters of a video id, without the rest of its address"};
        }
        return Setting{"v", id};
    }
    for (const std::string_view key : {"stop=", "lane="}) {
        if (take(key)) {
            const std::size_t start = at_;
            required(take_number(), start, "a number");
            return Setting{key.substr(0, key.size() - 1), text_.substr(start, at_ - start)};
        }
    }
    return std::nullopt;
}

std::optional<SectionDefinition> Lexer::read_section() {
    const std::size_t after_number = text_.find_first_not_of(digits, at_);
    if (after_number == at_ || after_number == std::string_view::npos || text_[after_number] != '#') {
        return std::nullopt;
    }
    const long long number = take_integer().value_or(0);
    const auto field = [&](std::string_view separator, std::string_view what) {
        const std::optional<double> value = take(separator) ? take_number() : std::nullopt;
        return required(value, at_, fmt::format("{}; a section is NUMBER#OFFSET:BEATS:BPM", what));
    };
    return SectionDefinition{number,
                             {.offset = field("#", "an offset of 0 seconds or more"),
                              .beats_per_bar = field(":", "the beats in a bar"),
                              .bpm = field(":", "a BPM")}};
}

std::optional<std::uint32_t> Lexer::read_group() {
    if (to_lower(peek()) != 'g' || !is_digit(peek(1))) {
        return std::nullopt;
    }
    const std::size_t start = ++at_;
    const long long number = take_integer().value_or(0);
    if (number > std::numeric_limits<std::uint32_t>::max()) {
        throw Malformed{start, "the group number is too large"};
    }
    return static_cast<std::uint32_t>(number);
}

SpeedChange Lexer::read_speed_change() {
    const WrittenTime time = read_time();
    if ((!time.seconds && !time.is_bar_beat()) || !take("@")) {
        throw Malformed{at_, "a speed change is >TIME@SPEED, with no spaces"};
    }
    const std::size_t start = at_;
    return {time, required(take_signed_number(), start, "a speed after '@'")};
}

Point Lexer::read_point() {
    Point point{.extends = take("="), .time = read_time(), .symbol = peek()};
    if (!is_one_of(point.symbol, symbols)) {
        throw Malformed{at_, is_space(point.symbol) ? "no space may stand inside a note"
                                                    : "expected '@', '?', '!' or '~' after the time"};
    }
    ++at_;
    if (point.symbol == '@') {
        for (const char letter : std::string_view("OSLRUD")) {
            if (take({&letter, 1})) {
                point.symbol = letter;
                break;
            }
        }
        const std::size_t start = at_;
        point.position = required(take_signed_number(), start,
                                  point.symbol == '@' ? "O, S, L, R, U or D and a position after '@'"
                                                      : "a position, in lanes from the centre");
        point.group = read_group().value_or(0);
    }
    return point;
}

WrittenTime Lexer::read_time() {
    WrittenTime time;
    if (peek() == '-') {
        throw Malformed{at_, "a time cannot be negative"};
    }
    const std::size_t start = at_;
    if (const std::optional<long long> number = take_integer()) {
        if (peek() != ':' && peek() != '_') {
            at_ = start;
            return {.seconds = take_number()};
        }
        (peek() == ':' ? time.section : time.bar) = number;
    }
    if (take(":")) {
        const std::size_t bar_start = at_;
        time.bar = required(take_integer(), bar_start, "a bar number after ':'");
        if (peek() != '_') {
            throw Malformed{at_, "expected '_' and a beat after the bar"};
        }
    }
    if (take("_")) {
        const std::size_t beat_start = at_;
        time.beat = required(take_integer(), beat_start, "a beat number after '_'");
    }
    read_sub_beat(time);
    return time;
}

void Lexer::read_sub_beat(WrittenTime& time) {
    const std::size_t start = at_;
    if (take(".")) {
        take_all(digits);
        time.sub = required(parse_number(text_.substr(start, at_ - start)), start + 1, "digits after '.'");
    } else if (take("+")) {
        constexpr std::string_view fraction = "a fraction such as +1/4";
        const double numerator = required(take_number(), start, fraction);
        const double denominator = required(take("/") ? take_number() : std::nullopt, start, fraction);
        if (denominator == 0) {
            throw Malformed{start, "a beat cannot be divided by 0"};
        }
        time.sub = numerator / denominator;
    } else if (peek() == ',') {
        throw Malformed{at_, "write decimals with a point, not a comma"};
    }
}

bool Lexer::leads_to_symbol() {
    const std::size_t start = at_;
    if (take("=") || take(">")) {
        take_all(blanks);
    }
    if (peek() != ',' && peek() != '/') {
        take_all(time_characters);
        take_all(blanks);
    }
    const bool found = is_one_of(peek(), symbols);
    at_ = start;
    return found;
}

void Lexer::skip_malformed(std::size_t start) {
    at_ = start;
    if (!leads_to_symbol()) {
        at_ = std::min(text_.find_first_of(blanks, start), text_.size());
        return;
    }
    at_ = text_.find_first_of(symbols, start);
    if (take("@")) {
        at_ += peek() > '@' && peek() != '_' ? 1 : 0; // The letter, right or wrong.
        take_all("-0123456789.,Gg");
    } else {
        ++at_;
    }
}

void Lexer::skip_stray() {
    const std::size_t start = at_++;
    if (is_one_of(text_[start], "0123456789:_+.-")) {
        take_all(time_characters);
    } else {
        at_ = std::min(text_.find_first_of(" \t\r\n0123456789:_+./=>@", at_), text_.size());
    }
    if (start >= warned_until_) {
        source_.warning(start, "this is not part of the chart and is skipped; start a comment with //");
        warned_until_ = text_.find_first_of("\r\n", start);
    }
}

} // namespace tutti::charts::idol::esm
