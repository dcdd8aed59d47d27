#include "game/stage/play_setup.h"

namespace tutti::stage {

playfields::Look look_for(const PlaySetup& setup, playfields::Look look) {
    look.mirror = setup.options.mirror;
    look.rate = setup.options.rate;
    look.caption = setup.options.autoplay ? "AUTOPLAY" : setup.replay ? "REPLAY" : "";
    if (setup.replay && play::is_of_other_chart(*setup.replay, setup.chart())) {
        look.caption = "WRONG CHART";
    }
    return look;
}

} // namespace tutti::stage
