#pragma once

#include "charts/formats/idol/esm_token.h"
#include "charts/formats/source.h"

namespace tutti::charts::idol::esm {

/// Cuts a chart into tokens. It reports what is malformed or stray, and reads on.
class Lexer {
public:
    /// Both must outlive the lexer and its tokens.
    Lexer(std::string_view text, const Source& source) : text_(text), source_(source) {}

    /// Nothing at the end of the text.
    std::optional<Token> next();

private:
    using Value = decltype(Token::value);

    char peek(std::size_t ahead = 0) const { return at_ + ahead < text_.size() ? text_[at_ + ahead] : '\0'; }
    /// Consumes `word`, in any letter case, if it comes next.
    bool take(std::string_view word);
    std::string_view take_all(std::string_view characters);
    std::optional<long long> take_integer();
    std::optional<double> take_number();
    std::optional<double> take_signed_number();
    void skip_blanks_and_comments();

    // Each gives nothing if no such token comes next, and throws if it is malformed.
    std::optional<Value> read_token();
    std::optional<Header> read_header();
    std::optional<Setting> read_setting();
    std::optional<SectionDefinition> read_section();
    std::optional<std::uint32_t> read_group();
    SpeedChange read_speed_change();
    Point read_point();
    WrittenTime read_time();
    void read_sub_beat(WrittenTime& time);

    /// Whether what comes next was meant as a note or a speed change, well formed or not.
    bool leads_to_symbol();
    void skip_malformed(std::size_t start);
    void skip_stray();

    std::string_view text_;
    const Source& source_;
    std::size_t at_ = 0;
    /// One warning covers a line's stray text.
    std::size_t warned_until_ = 0;
};

} // namespace tutti::charts::idol::esm
