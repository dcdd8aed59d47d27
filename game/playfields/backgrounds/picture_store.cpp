#include "game/playfields/backgrounds/picture_store.h"

#include <algorithm>
#include <tuple>

namespace tutti::playfields::backgrounds {
namespace {

/// Pixels. Pictures keep this much even in a small window, which may yet go fullscreen.
constexpr float least_longest_side = 1920;

std::vector<FileStamp> stamps_of(std::span<const Source> sources) {
    std::vector<FileStamp> stamps(sources.size());
    std::ranges::transform(sources, stamps.begin(), file_stamp, &Source::file);
    return stamps;
}

} // namespace

PictureStore::PictureStore(std::span<const Source> sources)
    : sources_(sources.begin(), sources.end()), stamps_(stamps_of(sources)), failed_(sources.size()) {
    if (sources.empty()) {
        return;
    }
    loader_ = std::jthread([this](const std::stop_token& stop) {
        std::unique_lock lock(mutex_);
        while (changed_.wait(lock, stop, [this] { return next_job() != nullptr; }) &&
               !stop.stop_requested()) {
            run_job(*next_job(), lock);
            changed_.notify_all();
        }
    });
}

bool PictureStore::serves(std::span<const Source> sources) const {
    return std::ranges::equal(sources, sources_) && stamps_of(sources) == stamps_;
}

void PictureStore::begin_frame(engine::Vec2 screen, bool exact) {
    const std::lock_guard lock(mutex_);
    for (Slot& slot : slots_) {
        const bool idle = slot.frame < frame_;
        if (idle && slot.state == Slot::State::wanted) {
            slot.state = Slot::State::closing;
        } else if (idle && slot.state == Slot::State::loaded && slot.decoded.video) {
            // A video holds a thread and several frames, and closing it waits for that thread.
            slot.state = Slot::State::closing;
            changed_.notify_all();
        }
    }
    ++frame_;
    requests_ = 0;
    exact_ = exact;
    longest_side_ = static_cast<int>(std::max({least_longest_side, screen.x, screen.y}));
}

Picture PictureStore::picture(std::size_t source, SongTime position) {
    std::unique_lock lock(mutex_);
    Slot* slot = slot_for(source);
    const bool is_first = slot != nullptr && touch(*slot);
    if (slot != nullptr && exact_) {
        changed_.wait(lock, [&] { return slot->state == Slot::State::loaded || failed_[source]; });
    }
    if (failed_[source]) {
        return {};
    }
    if (slot == nullptr || slot->state != Slot::State::loaded) {
        return {.state = Picture::State::coming};
    }
    lock.unlock();
    if (is_first) {
        upload(*slot, position);
    }
    return slot->picture;
}

void PictureStore::anticipate(std::size_t source, SongTime position) {
    const std::lock_guard lock(mutex_);
    Slot* slot = slot_for(source);
    if (slot != nullptr && touch(*slot) && slot->state == Slot::State::loaded && slot->decoded.video) {
        slot->decoded.video->frame_at(position);
    }
}

std::vector<std::string> PictureStore::warnings() const {
    const std::lock_guard lock(mutex_);
    return warnings_;
}

PictureStore::Slot* PictureStore::slot_for(std::size_t source) {
    if (failed_[source]) {
        return nullptr;
    }
    Slot* stalest = nullptr;
    for (Slot& slot : slots_) {
        if (slot.source == source && slot.state != Slot::State::free && slot.state != Slot::State::closing) {
            return &slot;
        }
        const bool spare = slot.frame < frame_ && slot.state != Slot::State::loading;
        if (spare && (stalest == nullptr || slot.frame < stalest->frame)) {
            stalest = &slot;
        }
    }
    if (stalest != nullptr) {
        stalest->source = source;
        stalest->state = Slot::State::wanted;
        stalest->video_serial = 0;
        stalest->picture = {.state = Picture::State::coming};
        changed_.notify_all();
    }
    return stalest;
}

bool PictureStore::touch(Slot& slot) {
    if (slot.frame == frame_) {
        return false;
    }
    slot.frame = frame_;
    slot.rank = requests_++;
    return true;
}

void PictureStore::upload(Slot& slot, SongTime position) {
    const auto show = [&](engine::PixelSize size, std::span<const std::uint8_t> pixels,
                          engine::Vec2 own_size) {
        slot.texture.update(size, pixels);
        slot.picture = {Picture::State::ready, &slot.texture, own_size, ++last_serial_};
    };
    Decoded& decoded = slot.decoded;
    if (!decoded.image.pixels.empty()) {
        show(decoded.image.size, decoded.image.pixels, decoded.size);
        decoded.image = {};
    }
    if (!decoded.video) {
        return;
    }
    const engine::VideoFrame* frame =
        exact_ ? decoded.video->wait_for_frame(position) : decoded.video->frame_at(position);
    if (const std::string error = decoded.video->error(); !error.empty()) {
        const std::lock_guard lock(mutex_);
        fail(slot.source, error);
        slot.picture = {};
    } else if (frame != nullptr && frame->serial != slot.video_serial) {
        const engine::PixelSize size{frame->width, frame->height};
        show(size, frame->rgba, size.vec());
        slot.video_serial = frame->serial;
    }
}

void PictureStore::fail(std::size_t source, const std::string& cause) {
    failed_[source] = true;
    if (std::ranges::find(warnings_, cause) == warnings_.end()) {
        warnings_.push_back(cause);
    }
}

PictureStore::Decoded PictureStore::decode(const Source& source, int longest_side) {
    if (source.is_video) {
        const engine::VideoOptions options{longest_side, longest_side, source.loops};
        return {.video = std::make_unique<engine::VideoPlayer>(source.file, options)};
    }
    Decoded decoded{.image = engine::load_image(source.file)};
    decoded.size = decoded.image.size.vec();
    if (std::max(decoded.image.size.width, decoded.image.size.height) > longest_side) {
        decoded.image = engine::shrunk(decoded.image, longest_side);
    }
    engine::premultiply(decoded.image);
    return decoded;
}

PictureStore::Slot* PictureStore::next_job() {
    // What shows now was asked for first.
    const auto urgency = [](const Slot& slot) { return std::tuple(slot.state, slot.rank); };
    Slot* job = nullptr;
    for (Slot& slot : slots_) {
        const bool has_work = slot.state == Slot::State::wanted || slot.state == Slot::State::closing;
        if (has_work && (job == nullptr || urgency(slot) < urgency(*job))) {
            job = &slot;
        }
    }
    return job;
}

void PictureStore::run_job(Slot& slot, std::unique_lock<std::mutex>& lock) {
    const bool loads = slot.state == Slot::State::wanted;
    const std::size_t source = slot.source;
    const int longest_side = longest_side_;
    slot.state = loads ? Slot::State::loading : Slot::State::free;
    Decoded decoded = std::exchange(slot.decoded, {});
    lock.unlock();
    decoded = {};
    std::optional<std::string> failure;
    try {
        decoded = loads ? decode(sources_[source], longest_side) : Decoded{};
    } catch (const std::exception& error) {
        failure = error.what();
    }
    lock.lock();
    if (failure) {
        fail(source, *failure);
        slot.state = Slot::State::free;
    } else if (loads) {
        slot.decoded = std::move(decoded);
        slot.state = Slot::State::loaded;
    }
}

} // namespace tutti::playfields::backgrounds
