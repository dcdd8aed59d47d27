#include "charts/formats/funkin/speaker_cues.h"

#include "charts/formats/funkin/basics.h"
#include "engine/base/text.h"

namespace tutti::charts::funkin {

bool takes_speaker_cues(const Cast& cast) {
    return to_lower(cast.characters[dancer].name).ends_with("-speaker");
}

void add_speaker_cues(Chart& chart, std::span<const Note> cues, SongTime shift, std::uint32_t file,
                      EventLog& log) {
    // The game picks one of each pair at random. Here a moment always looks the same, so they take turns.
    int turn = 0;
    for (const Note& cue : cues) {
        const std::string pose = "shoot" + std::to_string((cue.lane > 2 ? 3 : 1) + turn);
        turn = 1 - turn;
        log.add(chart, {.time = cue.time + shift, .file = file, .source = cue.source},
                [&](const WrittenEvent&) {
                    return does(actions::PlayAnimation{dancer, pose, usual_animation_length});
                });
    }
}

} // namespace tutti::charts::funkin
