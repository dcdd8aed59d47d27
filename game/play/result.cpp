#include "game/play/result.h"

namespace tutti::play {

std::string_view grade_of(const Result& result) {
    constexpr std::array<std::pair<double, std::string_view>, 5> grades{
        {{1, "SS"}, {0.95, "S"}, {0.9, "A"}, {0.8, "B"}, {0.7, "C"}}};
    if (result.tally.failed) {
        return "F";
    }
    for (const auto& [least_accuracy, grade] : grades) {
        if (result.tally.accuracy >= least_accuracy) {
            return grade;
        }
    }
    return "D";
}

} // namespace tutti::play
