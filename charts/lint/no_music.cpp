#include "charts/lint/checks.h"

namespace tutti::charts::lint {

void check_no_music(Inspection& inspection) {
    const Chart& chart = inspection.chart();
    if (inspection.has_findings()) {
        return;
    }
    if (!inspection.music().fault.empty()) {
        inspection.warn({}, "the music cannot be played: {}", inspection.music().fault);
    } else if (chart.audio.empty() && chart.keysounds.empty()) {
        inspection.warn({}, "no music was found; {}",
                        chart.video_id.empty() ? "put an audio file beside the chart"
                                               : "get the chart's video with 'tutti fetch'");
    }
}

} // namespace tutti::charts::lint
