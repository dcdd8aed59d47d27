#include "engine/media/video_player.h"

#include "engine/media/pcm.h"

#include <utility>

namespace tutti::engine {

using std::chrono::microseconds;

VideoPlayer::VideoPlayer(const std::filesystem::path& path, const VideoOptions& options)
    : decoder_(open_video(path, options.max_width, options.max_height)),
      duration_(decoder_->facts().duration), loop_(options.loop && duration_.count() > 0) {
    const VideoDecoder::Facts facts = decoder_->facts();
    for (Slot& slot : slots_) {
        slot.pixels.resize(std::size_t{4} * facts.width * facts.height);
        slot.frame = {.width = facts.width, .height = facts.height, .rgba = slot.pixels};
    }
    thread_ = std::jthread([this](const std::stop_token& stop) { keep_slots_filled(stop); });
}

const VideoFrame* VideoPlayer::show(microseconds time, bool wait) {
    std::unique_lock lock(mutex_);
    wanted_ = std::max(bounded_time(time), microseconds(0));
    if (wait) {
        changed_.notify_all();
        changed_.wait(lock, [this] { return slot_at(wanted_) != nullptr || !error_.empty(); });
    }
    const Slot* right = slot_at(wanted_);
    const Slot* chosen = right != nullptr ? right : stand_in();
    if (std::exchange(shown_, chosen) != chosen || right == nullptr) {
        changed_.notify_all();
    }
    return shown_ != nullptr ? &shown_->frame : nullptr;
}

std::string VideoPlayer::error() const {
    const std::lock_guard lock(mutex_);
    return error_;
}

const VideoPlayer::Slot* VideoPlayer::slot_at(microseconds time) const {
    const auto* found = std::find_if(slots_.begin(), slots_.end(), [time](const Slot& slot) {
        return slot.start <= time && time < slot.end;
    });
    return found != slots_.end() ? found : nullptr;
}

/// When decoding cannot keep up, every picture arrives late, and late is better than frozen.
const VideoPlayer::Slot* VideoPlayer::stand_in() const {
    const Slot* best = shown_;
    for (const Slot& slot : slots_) {
        const bool past = slot.start < slot.end && slot.end <= wanted_;
        if (past && (best == nullptr || slot.frame.serial > best->frame.serial)) {
            best = &slot;
        }
    }
    return best;
}

/// The first time from the wanted one on that has no picture, and the stalest slot that is free for it.
VideoPlayer::Job VideoPlayer::next_job() {
    Job job{.time = wanted_};
    while (const Slot* filled = slot_at(job.time)) {
        job.time = filled->end;
    }
    if (job.time == microseconds::max()) {
        return job;
    }
    for (Slot& slot : slots_) {
        const bool needed = &slot == shown_ || (slot.end > wanted_ && slot.start < job.time);
        if (!needed && (job.slot == nullptr || slot.frame.serial < job.slot->frame.serial)) {
            job.slot = &slot;
        }
    }
    return job;
}

void VideoPlayer::keep_slots_filled(const std::stop_token& stop) {
    std::unique_lock lock(mutex_);
    const auto has_job = [this] { return next_job().slot != nullptr; };
    try {
        while (changed_.wait(lock, stop, has_job) && !stop.stop_requested()) {
            fill(next_job(), lock);
            changed_.notify_all();
        }
    } catch (const std::exception& failure) {
        lock.lock();
        error_ = failure.what();
        changed_.notify_all();
    }
}

void VideoPlayer::fill(const Job& job, std::unique_lock<std::mutex>& lock) {
    Slot& slot = *job.slot;
    slot.start = slot.end = microseconds(0);
    lock.unlock();
    const microseconds lap_start = loop_ ? job.time - job.time % duration_ : microseconds(0);
    const auto [start, end] = decoder_->read(job.time - lap_start, slot.pixels);
    lock.lock();
    slot.start = std::min(lap_start + std::max(start, microseconds(0)), job.time);
    slot.end = loop_ ? lap_start + std::min(end, duration_) : end;
    slot.frame.serial = ++last_serial_;
}

} // namespace tutti::engine
