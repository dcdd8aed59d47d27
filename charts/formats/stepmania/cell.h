#pragma once

#include "charts/note.h"

#include <string_view>

namespace tutti::charts::stepmania {

/// One lane of one row.
struct Cell {
    enum class Kind : std::uint8_t { empty, tap, hold, roll, tail, mine, lift, keysound, attack, unknown };

    /// The character that gives its kind.
    const char* symbol = nullptr;
    std::int32_t keysound = -1;
    Kind kind = Kind::empty;
    Visibility visibility = Visibility::always;
    /// 1 to 3 for the letters of StepF2's co-op players, else 0.
    std::uint8_t player = 0;
    bool fake = false;
};

/// Takes the first cell off a row that is not empty: a character or a group in braces, and any `[keysound]`.
Cell take_cell(std::string_view& row);

/// The number of cells in the first row.
int first_row_width(std::string_view rows);

} // namespace tutti::charts::stepmania
