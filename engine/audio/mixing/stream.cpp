#include "engine/audio/mixing/stream.h"

namespace tutti::engine::mixing {

void Stream::read(std::int64_t first, std::span<PcmFrame> out) {
    std::fill(out.begin(), out.end(), PcmFrame{});
    const std::int64_t last = first + std::ssize(out);
    for (auto frame = std::max<std::int64_t>(first, 0); frame < last;) {
        const std::int64_t piece = frame / piece_frames;
        const std::int64_t count = std::min(last, (piece + 1) * piece_frames) - frame;
        if (Slot& slot = slots_[piece % pieces_held]; slot.take(piece)) {
            std::copy_n(slot.frames.begin() + frame % piece_frames, count, out.begin() + (frame - first));
            slot.piece = piece;
        }
        frame += count;
    }
    move_to(last);
}

bool Stream::has(std::int64_t first, std::int64_t count) const {
    for (auto piece = std::max<std::int64_t>(first / piece_frames, 0); piece * piece_frames < first + count;
         ++piece) {
        if (slots_[piece % pieces_held].piece != piece) {
            return false;
        }
    }
    return true;
}

bool Stream::decode_ahead() {
    const std::int64_t position = position_;
    if (position == nowhere) {
        for (Slot& slot : slots_) {
            if (reader_ && slot.take(slot.piece)) {
                slot.frames = std::vector<PcmFrame>();
                slot.piece = Slot::empty;
            }
        }
        reader_.reset();
        return false;
    }
    // From a piece before, since the stretcher starts a little to one side of the song's position.
    const auto first = std::max<std::int64_t>(position / piece_frames - 1, 0);
    for (std::int64_t piece = first; piece < first + pieces_ahead; ++piece) {
        Slot& slot = slots_[piece % pieces_held];
        if (const std::int64_t held = slot.piece; held != piece && slot.take(held)) {
            if (!reader_) {
                reader_.emplace(*track_);
            }
            slot.frames.resize(piece_frames);
            reader_->read(piece * piece_frames, slot.frames);
            slot.piece = piece;
            return true;
        }
    }
    return false;
}

std::shared_ptr<Stream> Streams::open(std::shared_ptr<const AudioTrack> track) {
    auto stream = std::make_shared<Stream>(std::move(track));
    const std::scoped_lock lock(mutex_);
    std::erase_if(streams_, [](const std::weak_ptr<Stream>& other) { return other.expired(); });
    streams_.push_back(stream);
    return stream;
}

bool Streams::decode_ahead() {
    std::unique_lock lock(mutex_);
    const std::vector<std::weak_ptr<Stream>> streams = streams_;
    lock.unlock();
    bool decoded = false;
    for (const std::weak_ptr<Stream>& weak : streams) {
        const std::shared_ptr<Stream> stream = weak.lock();
        decoded |= stream != nullptr && stream->decode_ahead();
    }
    return decoded;
}

} // namespace tutti::engine::mixing
