#include "engine/audio/mixing/renderer.h"

namespace tutti::engine::mixing {

void Renderer::load(CueNumber cue, StemMix& stems) {
    end_run();
    std::swap(stems_, stems);
    voices_.drop_song();
    fade_ = Ramp(1);
    cue_ = cue;
    playing_ = false;
    begin_run(0);
}

void Renderer::play(CueNumber cue) {
    cue_ = cue;
    if (!playing_) {
        playing_ = true;
        begin_run(run_position_);
    }
}

void Renderer::pause(CueNumber cue, std::int64_t position) {
    end_run();
    voices_.pause_song();
    cue_ = cue;
    playing_ = false;
    begin_run(position);
}

void Renderer::seek(CueNumber cue, std::int64_t position) {
    end_run();
    stems_.reset_gains();
    voices_.drop_song();
    cue_ = cue;
    begin_run(position);
}

void Renderer::set_rate(double rate) {
    if (rate != rate_) {
        const std::int64_t here = position();
        end_run();
        rate_ = rate;
        begin_run(here);
    }
}

void Renderer::apply(const StemGain& change) {
    if (change.position) {
        stems_.schedule_gain(change.stem, change.gain, *change.position);
    } else {
        stems_.set_gain(change.stem, change.gain, ramp_frames());
    }
}

void Renderer::end_run() {
    if (music_sounding()) {
        run_gain_.move_to(0);
        add_music(tail_);
    }
}

void Renderer::begin_run(std::int64_t position) {
    run_position_ = position;
    run_output_frame_ = output_frames_;
    run_frames_ = 0;
    // The first frame of a rendered file has nothing before it to click against.
    run_gain_ = Ramp(0);
    run_gain_.move_to(1, output_frames_ > 0 ? declick_frames : 0);
    stretcher_.restart(stems_, position, rate_);
}

void Renderer::render(std::span<PcmFrame> out) {
    while (!out.empty()) {
        Block block;
        const auto mix = std::span(block).first(std::min(out.size(), block_frames));
        add_tail(mix);
        if (playing_) {
            add_music(mix);
            voices_.start_due(exact_position(), rate_, std::ssize(mix));
            run_frames_ += std::ssize(mix);
        }
        voices_.add_to(mix);
        for (std::size_t index = 0; index < mix.size(); ++index) {
            out[index] = limiter_(mix[index]);
        }
        out = out.subspan(mix.size());
        output_frames_ += std::ssize(mix);
    }
}

void Renderer::add_music(std::span<Stereo> out) {
    Block music;
    stretcher_.read(stems_, std::span(music).first(out.size()));
    for (std::size_t index = 0; index < out.size(); ++index) {
        out[index].add(music[index], run_gain_.next() * volume_.next() * fade_.next());
    }
}

void Renderer::add_tail(std::span<Stereo> out) {
    const auto count = std::min(std::ssize(out), std::ssize(tail_));
    std::copy_n(tail_.begin(), count, out.begin());
    std::fill_n(tail_.begin(), count, Stereo{});
    std::rotate(tail_.begin(), tail_.begin() + count, tail_.end());
}

MixPosition Renderer::mix_position() const {
    return {cue_, run_output_frame_, duration_of_frames(run_position_), playing_ ? rate_ : 0};
}

std::int64_t Renderer::position() const {
    return std::llround(exact_position());
}

double Renderer::exact_position() const {
    return static_cast<double>(run_position_) + static_cast<double>(run_frames_) * rate_;
}

} // namespace tutti::engine::mixing
