#include "charts/lint/inspection.h"

namespace tutti::charts::lint {

void Inspection::turn_to(const Chart& chart, const Music& music) {
    if (chart_ != nullptr && chart_->files != chart.files) {
        finish();
    }
    chart_ = &chart;
    music_ = &music;
}

void Inspection::finish() {
    if (count_ > most_listed_) {
        diagnostics_.report(Severity::warning, first_unlisted_.first, first_unlisted_.second,
                            fmt::format("{} more of this kind, starting here", count_ - most_listed_), rule_);
    }
    count_ = 0;
}

} // namespace tutti::charts::lint
