#pragma once

#include <string>
#include <string_view>

namespace tutti::engine {

enum class TextDirection : char { of_first_letter, left_to_right, right_to_left };

/// The way that the first letter of `text` reads.
TextDirection direction_of(std::string_view text);

/// Takes off the front what a reader sees as one letter, such as a base with its marks or an Indic
/// conjunct, and leaves it composed in `characters`. A byte that is not UTF-8 becomes U+FFFD, and a control
/// character a space.
void take_cluster(std::string_view& text, std::u32string& characters);

/// Joiners, direction marks and the like, which a font need not have.
bool is_invisible(char32_t character);
/// From Arabic to the scripts of India, letters touch: space between them would break the word.
bool is_of_joined_script(char32_t character);
/// Chinese and Japanese have no spaces: a line may break before any character but a closing mark.
bool may_begin_line(char32_t character);

} // namespace tutti::engine
