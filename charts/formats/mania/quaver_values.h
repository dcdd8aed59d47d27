#pragma once

#include "charts/formats/mania/yaml.h"
#include "charts/song_time.h"

#include <span>

namespace tutti::charts::mania {

/// Reads the values of a `.qua`, and reports those of the wrong kind. What is left out is zero, false or
/// empty.
class QuaverValues {
public:
    explicit QuaverValues(const Source& source) : source_(&source) {}

    const Source& source() const { return *source_; }

    /// May be infinite. What is not a number, `.nan`, is 0.
    double number(const yaml::Node& node) const;
    /// As the game keeps it, in 32 bits: maps that jump count on its rounding.
    double single(const yaml::Node& node) const;
    /// The time of a change, in milliseconds. One past the limit is moved to it.
    double ms(const yaml::Node& node) const;
    /// That of a note, which must be within the limit.
    SongTime time(const yaml::Node& node) const;
    bool flag(const yaml::Node& node) const;
    /// A list of maps.
    std::span<const yaml::Node> entries(const yaml::Node& node) const;

private:
    const Source* source_;
};

} // namespace tutti::charts::mania
