#include "engine/audio/mixing/stretcher.h"

#include "engine/audio/mixer.h"

#include <soundtouch/SoundTouch.h>

#include <cmath>

namespace tutti::engine::mixing {
namespace {

// SoundTouch splices pieces of the music, each moved within a window to where it fits best. Its automatic
// sizes are up to twice these: smoother on long notes, but a drum would stray as much further.
constexpr int piece_ms = 40;
constexpr int search_window_ms = 12;
constexpr int overlap_ms = 8;

static_assert(sizeof(Stereo) == 2 * sizeof(soundtouch::SAMPLETYPE));

} // namespace

Stretcher::Stretcher() : processor_(std::make_unique<soundtouch::SoundTouch>()) {
    processor_->setSampleRate(sample_rate);
    processor_->setChannels(2);
    processor_->setSetting(SETTING_SEQUENCE_MS, piece_ms);
    processor_->setSetting(SETTING_SEEKWINDOW_MS, search_window_ms);
    processor_->setSetting(SETTING_OVERLAP_MS, overlap_ms);
    // That filter serves changes of pitch; here it would only delay the sound.
    processor_->setSetting(SETTING_USE_AA_FILTER, 0);

    // Its buffers grow on demand and never shrink. Growing them now keeps allocation out of the callback.
    const std::vector<Stereo> silence(sample_rate / 2);
    processor_->setTempo(Mixer::max_rate);
    processor_->putSamples(&silence.front().left, silence.size());
}

Stretcher::~Stretcher() = default;

void Stretcher::restart(StemMix& source, std::int64_t position, double rate) {
    bypassed_ = rate == 1 || source.empty();
    if (!bypassed_) {
        processor_->clear();
        processor_->setTempo(rate);
        // A piece plays at its own speed, so only one instant of it can be on time. SoundTouch makes that
        // its start; this makes it the middle, so that the error averages to zero.
        constexpr auto piece_frames = static_cast<double>(frames_in(std::chrono::milliseconds(piece_ms)));
        position += std::llround((rate - 1) * piece_frames / 2);
    }
    source.move_to(position);
}

void Stretcher::read(StemMix& source, std::span<Stereo> out) {
    if (bypassed_) {
        source.read(out);
        return;
    }
    Block input;
    while (processor_->numSamples() < out.size()) {
        source.read(input);
        processor_->putSamples(&input.front().left, input.size());
    }
    processor_->receiveSamples(&out.front().left, out.size());
}

} // namespace tutti::engine::mixing
