#pragma once

#include "charts/formats/events/written_event.h"

namespace tutti::charts::funkin {

/// Gives meaning to the events of Psych Engine and Kade Engine, taken in time order. As in those engines,
/// a value that is blank or no number takes its default.
class PsychEvents {
public:
    /// An event with no name is a section's turn of the camera to the character in its value.
    Meaning translate(const WrittenEvent& event);

private:
    Meaning follow(CharacterIndex character);
    Meaning fix_camera(const WrittenEvent& event);

    CharacterIndex singer_ = 0;
    bool camera_is_fixed_ = false;
};

} // namespace tutti::charts::funkin
