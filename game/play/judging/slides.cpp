#include "game/play/judging/slides.h"

#include "game/play/judging/best_of.h"

#include <cmath>
#include <tuple>

namespace tutti::play {
namespace {

/// A hold's own carrier may play its nodes, and so may anyone while it has none.
bool is_open_to(const Slide& slide, const Contact& contact) {
    return slide.carrier() == nullptr || (slide.carrier() == &contact && !slide.is_let_go());
}

} // namespace

Slides::Slides(Court& court, const SurfaceRules& rules) : court_(court), rules_(rules) {
    slides_.reserve(capacity);
}

void Slides::begin(const Waiting& head) {
    Slide slide(court_, rules_.slide, head);
    if (slides_.size() < capacity) {
        slides_.push_back(slide);
        tidy();
        return;
    }
    while (!slide.is_done()) {
        slide.miss();
    }
}

void Slides::hit_head(charts::NoteIndex index, Verdict verdict, const Contact& contact) {
    for (Slide& slide : slides_) {
        if (slide.index() == index) {
            slide.hit_head(verdict, contact);
        }
    }
    tidy();
}

bool Slides::take_press(const Contact& contact, std::optional<SongTime> rival) {
    const bool taken = contact.is_key ? take_key(contact, rival) : !rival && take_finger(contact);
    tidy();
    return taken;
}

/// A key cannot slide, so moving to a node takes a press. That press must not hit a later note by accident.
bool Slides::take_key(const Contact& key, std::optional<SongTime> rival) {
    bool is_regained = false;
    BestOf<Slide, std::tuple<SongTime, bool, charts::NoteIndex>> wanting;
    for (Slide& slide : slides_) {
        if (slide.is_let_go() && slide.carrier() == &key) {
            slide.carry(&key);
            is_regained = true;
        }
        if (court_.contacts.key_serves(key, {slide.lane(), slide.lane()})) {
            wanting.consider(slide,
                             {slide.due(), court_.lanes.home(slide.lane()) != key.lane, slide.index()});
        }
    }
    Slide* slide = wanting.get();
    const bool is_due = slide != nullptr && slide->due() <= court_.now;
    if (is_regained && !is_due) {
        // The key ended one hold and is back at once for another that it carries.
        return !rival || *rival > court_.now;
    }
    if (slide == nullptr || (rival && *rival <= slide->due())) {
        return false;
    }
    slide->carry(&key);
    if (slide->ask() == Ask::hold && is_due) {
        slide->judge(slide->windows().knot, false);
    } else if (slide->ask() == Ask::flick && slide->windows().flick_by_key.grade(court_.now - slide->due())) {
        slide->judge(slide->windows().flick_by_key, true);
    }
    return true;
}

bool Slides::take_finger(const Contact& finger) {
    const auto loose = std::ranges::find_if(slides_, [&](const Slide& slide) {
        return slide.carrier() == nullptr &&
               court_.contacts.touches(finger, slide.lane_at(court_.now), rules_.box);
    });
    if (loose != slides_.end()) {
        loose->carry(&finger);
    }
    return loose != slides_.end();
}

bool Slides::take_stroke(const Contact& finger) {
    BestOf<Slide, SongTime> flicked;
    for (Slide& slide : slides_) {
        if (slide.ask() == Ask::flick && is_open_to(slide, finger) &&
            slide.windows().flick.grade(court_.now - slide.due()) &&
            in_box(finger.stroke.origin(), {slide.lane(), slide.lane()}, rules_.box) &&
            finger.stroke.travel().along(slide.direction()) + HitBox::slack >=
                rules_.flick.distance_for(slide.direction(), 1)) {
            flicked.consider(slide, slide.due());
        }
    }
    Slide* slide = flicked.get();
    if (slide != nullptr) {
        slide->carry(&finger);
        slide->judge(slide->windows().flick, true);
        tidy();
    }
    return slide != nullptr;
}

void Slides::touch(const Contact& contact) {
    for (Slide& slide : slides_) {
        if (slide.is_overdue() && slide.ask() == Ask::hold &&
            court_.contacts.touches(contact, slide.lane(), rules_.box)) {
            slide.judge(slide.windows().knot, false);
        }
    }
    tidy();
}

/// Null if lifting does not play the slide's node now.
const Windows* Slides::windows_for_lift(const Slide& slide, const Contact& contact) const {
    const NodeWindows& all = slide.windows();
    const Windows* windows = slide.ask() == Ask::hold ? &all.knot_lifted : &all.release;
    if (slide.ask() == Ask::flick) {
        windows = contact.is_key && slide.is_at_end() ? &all.flick_by_key : nullptr;
    }
    const bool is_in_place = (rules_.slide.single_note && !contact.is_key) ||
                             court_.contacts.touches(contact, slide.lane(), rules_.box);
    return windows != nullptr && is_in_place && windows->grade(court_.now - slide.due()) ? windows : nullptr;
}

void Slides::lift(const Contact& contact) {
    BestOf<Slide, std::tuple<bool, SongTime, charts::NoteIndex>> played;
    for (Slide& slide : slides_) {
        if (is_open_to(slide, contact) && windows_for_lift(slide, contact) != nullptr) {
            played.consider(slide, {slide.carrier() != &contact, slide.due(), slide.index()});
        }
    }
    if (Slide* slide = played.get()) {
        slide->judge(*windows_for_lift(*slide, contact), true);
    }
    for (Slide& slide : slides_) {
        if (slide.carrier() == &contact) {
            slide.let_go();
        }
    }
    tidy();
}

void Slides::pass() {
    // Nodes that are left behind join the list on the way, with a later deadline.
    for (Slide& slide : std::span(slides_)) {
        while (!slide.is_done() && slide.deadline() <= court_.now) {
            pass_deadline(slide);
        }
    }
    tidy();
}

void Slides::pass_deadline(Slide& slide) {
    if (slide.is_let_go()) {
        settle_letting_go(slide);
    } else if (slide.is_overdue()) {
        slide.miss();
    } else if (const Contact* contact = slide.ask() == Ask::hold ? contact_on_node(slide) : nullptr) {
        slide.carry(contact);
        slide.judge(slide.windows().knot, false);
    } else if (slide.is_at_end() || slides_.size() == capacity) {
        slide.wait_longer();
    } else {
        // A late node must not hold up those after it.
        slides_.push_back(slide.leave_node_behind());
    }
}

/// On a keyboard a slide lives while any key is down.
void Slides::settle_letting_go(Slide& slide) {
    const Contact* heir = slide.carrier()->is_key && slide.changes_keys() ? nearest_key(slide) : nullptr;
    slide.carry(heir);
    if (heir == nullptr && rules_.slide.lifting_misses) {
        slide.miss();
    }
}

/// The finger that carries the slide if it is there, else the nearest that is.
const Contact* Slides::contact_on_node(const Slide& slide) const {
    BestOf<const Contact, std::tuple<bool, float>> best;
    for (const Contact& contact : court_.contacts.all()) {
        if (contact.down && court_.contacts.touches(contact, slide.lane(), rules_.box)) {
            best.consider(contact, {contact.is_key || &contact != slide.carrier(),
                                    std::abs(contact.point.lane - slide.lane())});
        }
    }
    return best.get();
}

const Contact* Slides::nearest_key(const Slide& slide) const {
    BestOf<const Contact, float> best;
    for (const Contact& contact : court_.contacts.all()) {
        if (contact.down && contact.is_key) {
            best.consider(contact, std::abs(contact.point.lane - slide.lane()));
        }
    }
    return best.get();
}

void Slides::tidy() {
    std::erase_if(slides_, [](const Slide& slide) { return slide.is_done(); });
    next_deadline_ = forever;
    for (const Slide& slide : slides_) {
        next_deadline_ = std::min(next_deadline_, slide.deadline());
    }
}

void Slides::describe(Snapshot& snapshot) const {
    for (const Slide& slide : slides_) {
        slide.describe(snapshot);
    }
}

} // namespace tutti::play
