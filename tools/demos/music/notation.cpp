#include "tools/demos/music/notation.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <map>
#include <sstream>
#include <stdexcept>

namespace tutti::demos {
namespace {

constexpr int octave = 12;
constexpr int fifth = 7;

std::vector<std::string> split(std::string_view text, char separator) {
    std::vector<std::string> words;
    std::istringstream stream{std::string(text)};
    for (std::string word; std::getline(stream, word, separator);) {
        if (!word.empty()) {
            words.push_back(word);
        }
    }
    return words;
}

/// Takes a letter, with its sharp or flat, off the front of `word`. Gives semitones above C.
int take_pitch_class(std::string& word) {
    const std::size_t natural = std::string_view("C D EF G A B").find(word.at(0));
    if (natural == std::string_view::npos) {
        throw std::invalid_argument(fmt::format("'{}' does not start with a note name", word));
    }
    const int accidental = word[1] == '#' ? 1 : (word[1] == 'b' ? -1 : 0);
    word.erase(0, accidental == 0 ? 1 : 2);
    return static_cast<int>(natural) + accidental;
}

Chord read_chord(std::string word, double beat) {
    static const std::map<std::string, std::vector<int>> qualities{
        {"", {0, 4, 7}},       {"m", {0, 3, 7}},        {"sus4", {0, 5, 7}},    {"7", {0, 4, 7, 10}},
        {"m7", {0, 3, 7, 10}}, {"maj7", {0, 4, 7, 11}}, {"add9", {0, 2, 4, 7}},
    };
    const int root = take_pitch_class(word);
    return {beat, root, qualities.at(word)};
}

int first_from(int lowest, int pitch_class) {
    return lowest + ((pitch_class - lowest) % octave + octave) % octave;
}

/// Every chord is folded into the same octave, so one leads to the next by small steps.
std::vector<int> voicing(const Chord& chord, int lowest) {
    std::vector<int> pitches = chord.intervals;
    for (int& pitch : pitches) {
        pitch = first_from(lowest, chord.root + pitch);
    }
    std::sort(pitches.begin(), pitches.end());
    return pitches;
}

std::vector<int> pitches_of(char symbol, const Chord& chord, int lowest) {
    if (lowest == 0) {
        return {0};
    }
    const int root = first_from(lowest, chord.root);
    std::vector<int> tones = voicing(chord, lowest);
    switch (symbol) {
    case 'x':
    case 'o': return tones;
    case 'R': return {root};
    case 'F': return {root + fifth};
    case 'O': return {root + octave};
    default: {
        const auto [octaves, tone] =
            std::div(std::stoi(std::string(1, symbol)) - 1, static_cast<int>(tones.size()));
        return {tones.at(tone) + octave * octaves};
    }
    }
}

} // namespace

Progression read_chords(std::string_view text) {
    Progression progression;
    for (const std::string& bar : split(text, ' ')) {
        const std::vector<std::string> names = split(bar, ',');
        double beat = beats_per_bar * progression.bars++;
        for (const std::string& name : names) {
            progression.chords.push_back(read_chord(name, beat));
            beat += beats_per_bar / static_cast<double>(names.size());
        }
    }
    return progression;
}

std::vector<Note> read_tune(std::string_view text) {
    std::vector<Note> notes;
    double beat = 0;
    double length = 1;
    for (const std::string& bar : split(text, '|')) {
        const double bar_end = beat + beats_per_bar;
        for (std::string word : split(bar, ' ')) {
            if (const std::size_t colon = word.find(':'); colon != std::string::npos) {
                length = sixteenth * std::stoi(word.substr(colon + 1));
            }
            if (word[0] != 'r') {
                const int pitch_class = take_pitch_class(word);
                notes.push_back({beat, length, pitch_class + octave * (std::stoi(word) + 1)});
            }
            beat += length;
        }
        if (beat != bar_end) {
            throw std::invalid_argument(fmt::format("the bar '{}' is {} beats out", bar, beat - bar_end));
        }
    }
    return notes;
}

std::vector<Note> read_grid(std::string_view grid, const Progression& progression, int lowest) {
    constexpr double soft = 0.45;
    std::vector<Note> notes;
    for (std::size_t step = 0; step < grid.size(); ++step) {
        if (grid[step] == '.' || grid[step] == '-') {
            continue;
        }
        const double beat = sixteenth * static_cast<double>(step);
        const std::size_t end = std::min(grid.find_first_not_of('-', step + 1), grid.size());
        const Chord& chord = *std::find_if(progression.chords.rbegin(), progression.chords.rend(),
                                           [&](const Chord& candidate) { return candidate.beat <= beat; });
        for (const int pitch : pitches_of(grid[step], chord, lowest)) {
            notes.push_back(
                {beat, sixteenth * static_cast<double>(end - step), pitch, grid[step] == 'o' ? soft : 1});
        }
    }
    return notes;
}

} // namespace tutti::demos
