#include "game/play/judging/slide.h"

namespace tutti::play {

Slide::Slide(Court& court, const SlideRules& rules, const Waiting& head)
    : court_(&court), rules_(&rules), note_(head.note), index_(head.index) {
    wait_for(0);
}

void Slide::wait_for(std::size_t node) {
    const charts::Path nodes = path();
    ask_ = Ask::nothing;
    for (next_ = node; !left_behind_ && next_ < nodes.size(); ++next_) {
        ask_ = rules_->ask_of(nodes, next_);
        if (ask_ != Ask::nothing) {
            node_ = nodes[next_];
            node_.lane = court_->lanes.seen(node_.lane);
            node_.direction = court_->lanes.seen(node_.direction);
            node_deadline_ = std::max(node_.time, court_->now);
            overdue_ = false;
            return;
        }
    }
}

const NodeWindows& Slide::windows() const {
    const bool slides = court_->chart.details_of(note_).hold_style == charts::HoldStyle::slide;
    return slides ? rules_->sliding : rules_->straight;
}

float Slide::lane_at(SongTime time) const {
    const charts::Path nodes = path();
    const charts::Node* after = std::ranges::upper_bound(nodes, time, {}, &charts::Node::time);
    const charts::Node before = after == nodes.begin() ? charts::Node{note_.time, note_.lane} : *(after - 1);
    if (after == nodes.end() || time <= before.time) {
        return court_->lanes.seen(before.lane);
    }
    const auto progress =
        static_cast<float>(to_seconds(time - before.time) / to_seconds(after->time - before.time));
    return court_->lanes.seen(before.lane + (after->lane - before.lane) * progress);
}

bool Slide::changes_keys() const {
    return &windows() == &rules_->sliding || path().size() > 1 || path().back().lane != note_.lane;
}

void Slide::carry(const Contact* contact) {
    if (carrier_ != nullptr) {
        held_until_ = court_->now;
    }
    carrier_ = contact;
    let_go_at_ = forever;
}

void Slide::hit_head(Verdict verdict, const Contact& contact) {
    if (!left_behind_) {
        head_ = verdict;
        carry(&contact);
    }
}

void Slide::wait_longer() {
    const NodeWindows& all = windows();
    const Windows& last_chance = ask_ == Ask::hold      ? all.knot
                                 : ask_ == Ask::release ? all.release
                                                        : all.flick;
    node_deadline_ = std::max(node_.time + last_chance.late_reach(), court_->now);
    overdue_ = true;
}

Slide Slide::leave_node_behind() {
    Slide behind = *this;
    behind.left_behind_ = true;
    behind.carry(nullptr);
    behind.wait_longer();
    wait_for(next_ + 1);
    return behind;
}

void Slide::judge(const Windows& windows, bool timed) {
    const SongTime offset = court_->now - node_.time;
    const Verdict verdict = windows.grade(offset).value_or(Verdict::miss);
    const bool is_end = is_at_end();
    court_->gameplay.record(
        {.time = court_->now,
         .offset = timed ? std::optional(court_->rules.rate.real_time(offset)) : std::nullopt,
         .note = note_,
         .lane = node_.lane,
         .part = is_end ? NotePart::end : NotePart::knot,
         .verdict = verdict,
         .flick = ask_ == Ask::flick,
         .skill = node_.skill,
         .head = head_,
         .due = node_.time},
        court_->lanes.home(node_.lane));
    if (is_end && verdict == Verdict::miss) {
        carry(nullptr);
        court_->bury(index_, note_, held_until_);
    }
    wait_for(next_ + 1);
}

void Slide::describe(Snapshot& snapshot) const {
    if (left_behind_ || court_->waiting.is_open(index_)) {
        return;
    }
    const bool is_held = carrier_ != nullptr;
    snapshot.lanes[0][court_->lanes.home(lane_at(snapshot.time))].holding |= is_held;
    const charts::Path nodes = path();
    const auto reached =
        std::ranges::upper_bound(nodes, snapshot.time, {}, &charts::Node::time) - nodes.begin();
    snapshot.lingering.push_back(
        {.index = index_,
         .note = note_,
         .state = is_held ? LingeringNote::State::held : LingeringNote::State::loose,
         .nodes_passed = static_cast<std::uint32_t>(std::min(next_, static_cast<std::size_t>(reached))),
         .held_until = is_held ? snapshot.time : held_until_});
}

} // namespace tutti::play
