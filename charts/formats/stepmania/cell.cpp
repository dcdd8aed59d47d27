#include "charts/formats/stepmania/cell.h"

#include "charts/limits.h"
#include "engine/base/text.h"

#include <limits>

namespace tutti::charts::stepmania {
namespace {

constexpr Cell cell_of(char symbol) {
    using Kind = Cell::Kind;
    switch (symbol) {
    case '0': return {};
    case 'A': return {.kind = Kind::attack};
    case '1': return {.kind = Kind::tap};
    case '2': return {.kind = Kind::hold};
    case '3': return {.kind = Kind::tail};
    case '4': return {.kind = Kind::roll};
    case 'M': return {.kind = Kind::mine};
    case 'L': return {.kind = Kind::lift};
    case 'K': return {.kind = Kind::keysound};
    case 'F': return {.kind = Kind::tap, .fake = true};
    case 'V': return {.kind = Kind::tap, .visibility = Visibility::first_half};
    case 'S': return {.kind = Kind::tap, .visibility = Visibility::second_half};
    case 'H': return {.kind = Kind::tap, .visibility = Visibility::never};
    case '6': return {.kind = Kind::hold, .visibility = Visibility::never};
    case 'X':
    case 'Y':
    case 'Z': return {.kind = Kind::tap, .player = static_cast<std::uint8_t>(symbol - 'X' + 1)};
    case 'x':
    case 'y':
    case 'z': return {.kind = Kind::hold, .player = static_cast<std::uint8_t>(symbol - 'x' + 1)};
    default: return {.kind = Kind::unknown};
    }
}

/// Takes a bracketed group off the row, and returns what is in it.
std::string_view take_group(std::string_view& row, char closer) {
    const std::string_view inside = row.substr(1, row.find(closer) - 1);
    row.remove_prefix(std::min(inside.size() + 2, row.size()));
    return inside;
}

/// StepF2's `{type|appearance|fake|reserved}`.
Cell braced_cell(std::string_view inside) {
    Cell cell = cell_of(inside.empty() ? '0' : inside.front());
    cell.symbol = inside.data();
    const std::vector<std::string_view> parts = split(inside, '|');
    if (parts.size() > 1 && parts[1] == "v") {
        cell.visibility = Visibility::first_half;
    } else if (parts.size() > 1 && parts[1] == "s") {
        cell.visibility = Visibility::second_half;
    } else if (parts.size() > 1 && parts[1] == "h") {
        cell.visibility = Visibility::never;
    }
    cell.fake = cell.fake || (parts.size() > 2 && parts[2] == "1");
    return cell;
}

} // namespace

Cell take_cell(std::string_view& row) {
    Cell cell;
    if (row.front() == '{') {
        cell = braced_cell(take_group(row, '}'));
    } else {
        cell = cell_of(row.front());
        cell.symbol = row.data();
        row.remove_prefix(1);
        if (*cell.symbol == 'A' && row.starts_with('{')) {
            take_group(row, '}');
        }
    }
    if (row.starts_with('[')) {
        const long long index = parse_integer(take_group(row, ']')).value_or(-1);
        cell.keysound = index >= 0 && index <= std::numeric_limits<std::int32_t>::max()
                            ? static_cast<std::int32_t>(index)
                            : -1;
    }
    return cell;
}

int first_row_width(std::string_view rows) {
    rows.remove_prefix(std::min(rows.find_first_not_of(", \t\r\n"), rows.size()));
    std::string_view row = trim(rows.substr(0, rows.find_first_of(",\n")));
    int width = 0;
    for (; !row.empty() && width <= limits::lanes; ++width) {
        take_cell(row);
    }
    return width;
}

} // namespace tutti::charts::stepmania
