#include "game/play/session.h"

#include "game/play/autoplay.h"
#include "game/play/judging/judge.h"

namespace tutti::play {

struct Session::Systems {
    Systems(const charts::Chart& chart, const PlayOptions& options)
        : judging(judging_for(chart, options)), gameplay(chart, options, *judging.scoring),
          judge(chart, options, judging.rules, gameplay) {
        if (options.autoplay) {
            autoplay.emplace(chart, options, judging.rules);
        }
    }

    void autoplay_until(SongTime time) {
        if (!autoplay) {
            return;
        }
        for (auto inputs = autoplay->next_before(time); !inputs.empty();
             inputs = autoplay->next_before(time)) {
            for (const Input& input : inputs) {
                judge.feed(input);
            }
        }
    }

    Judging judging;
    Gameplay gameplay;
    Judge judge;
    std::optional<Autoplay> autoplay;
};

Session::Session(const charts::Chart& chart, const PlayOptions& options)
    : systems_(std::make_unique<Systems>(chart, options)) {}

Session::~Session() = default;

void Session::listen(std::function<void(const Judgement&)> listener) {
    systems_->gameplay.feedback().listen(std::move(listener));
}

void Session::feed(const Input& input) {
    if (!systems_->autoplay) {
        systems_->judge.feed(input);
    }
}

void Session::advance_to(SongTime time) {
    systems_->autoplay_until(time);
    systems_->judge.advance_to(time);
}

void Session::finish() {
    systems_->autoplay_until(forever);
    systems_->judge.finish();
}

SongTime Session::time() const {
    return systems_->judge.time();
}

bool Session::finished() const {
    return systems_->judge.finished();
}

SongTime Session::completed_at() const {
    return systems_->judge.completed_at();
}

const Tally& Session::tally() const {
    return systems_->gameplay.tally();
}

void Session::write_snapshot(Snapshot& snapshot) const {
    snapshot.time = time();
    snapshot.judged_ahead.clear();
    snapshot.lingering.clear();
    snapshot.recent.clear();
    systems_->gameplay.describe(snapshot);
    systems_->judge.describe(snapshot);
}

Result Session::result() const {
    Result result = systems_->gameplay.result();
    result.has_mines = systems_->judge.has_mines();
    return result;
}

} // namespace tutti::play
