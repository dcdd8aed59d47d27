#include "tools/demos/music/song.h"

#include <array>
#include <stdexcept>

namespace tutti::demos {
namespace {

constexpr std::size_t steps_per_bar = 16;

/// Quieter sections leave the chorus room to lift.
double dynamic_of(Form form) {
    switch (form) {
    case Form::intro:
    case Form::verse:
    case Form::bridge: return 0.82;
    case Form::build: return 0.88;
    default: return 1;
    }
}

template <typename Iterator>
const Section& find_section(Iterator from, Iterator to, Form form) {
    const auto found = std::find_if(from, to, [&](const Section& section) { return section.form == form; });
    if (found == to) {
        throw std::invalid_argument("the song has no " + std::string(name_of(form)));
    }
    return *found;
}

} // namespace

Song::Song(std::string title, double bpm) : title_(std::move(title)), bpm_(bpm) {
    seat(Seat::kick, {.instrument = kick, .level = -3.5});
    seat(Seat::snare, {.instrument = snare, .level = -5.5, .reverb = 0.2});
    seat(Seat::hat, {.instrument = hat, .level = -15, .pan = 0.3});
    seat(Seat::open_hat, {.instrument = open_hat, .level = -14, .pan = -0.25});
    seat(Seat::crash, {.instrument = crash, .level = -11, .wide = true, .reverb = 0.1});
    seat(Seat::tom, {.instrument = tom, .level = -4, .lowest = 41, .pan = -0.15, .reverb = 0.2});
    seat(Seat::riser, {.instrument = riser, .level = -12, .wide = true, .reverb = 0.4});
}

void Song::begin(Form form, std::string_view chords) {
    progression_ = read_chords(chords);
    const double start = sections_.empty() ? 0 : sections_.back().end;
    sections_.push_back({form, start, start + progression_.bars * beats_per_bar});
    for (int beat = 0; form == Form::stabs && beat < progression_.bars * beats_per_bar; ++beat) {
        stops_.push_back(start + beat);
    }
}

void Song::sing(Seat seat, std::string_view tune, int shift, int bar) {
    write(seat, read_tune(tune), bar * beats_per_bar, shift);
}

void Song::play(Seat seat, std::string_view grid, std::string_view ending) {
    std::string steps(steps_per_bar * progression_.bars, '.');
    for (std::size_t step = 0; !grid.empty() && step < steps.size(); ++step) {
        steps[step] = grid[step % grid.size()];
    }
    steps.replace(steps.size() - ending.size(), ending.size(), ending);
    write(seat, read_grid(steps, progression_, parts_.at(seat).lowest), 0, 0);
}

void Song::drums(const Groove& groove) {
    const std::string silence(groove.fill.size(), '.');
    play(Seat::kick, groove.kick);
    play(Seat::snare, groove.snare, silence);
    play(Seat::hat, groove.hat, silence);
    play(Seat::open_hat, groove.open_hat, silence);
    play(Seat::tom, "", groove.fill);
}

void Song::crashes() {
    play(Seat::crash, "x" + std::string(4 * steps_per_bar - 1, '.'));
}

void Song::swell(int bars) {
    play(Seat::riser, "", "x" + std::string(steps_per_bar * bars - 1, '-'));
}

double Song::seconds(double beat) const {
    const auto stops_before = std::lower_bound(stops_.begin(), stops_.end(), beat) - stops_.begin();
    return (beat + static_cast<double>(stops_before)) * beat_seconds();
}

double Song::duration() const {
    constexpr double tail_seconds = 1.5;
    return seconds(sections_.back().end) + tail_seconds;
}

const Section& Song::first(Form form) const {
    return find_section(sections_.begin(), sections_.end(), form);
}

const Section& Song::last(Form form) const {
    return find_section(sections_.rbegin(), sections_.rend(), form);
}

void Song::write(Seat seat, const std::vector<Note>& notes, double beat, int shift) {
    const Section& section = sections_.back();
    for (Note note : notes) {
        note.beat += section.start + beat;
        note.pitch += key_ + shift;
        note.velocity *= dynamic_of(section.form);
        parts_.at(seat).notes.push_back(note);
    }
}

std::string_view name_of(Form form) {
    constexpr std::array names{"Intro", "Verse", "Build", "Stabs", "Chorus", "Bridge", "Ending"};
    return names.at(static_cast<std::size_t>(form));
}

} // namespace tutti::demos
