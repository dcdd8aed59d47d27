#include "game/playfields/backgrounds/picture_store.h"

#include <algorithm>
#include <limits>
#include <utility>

namespace tutti::playfields::backgrounds {
namespace {

/// Pixels. Pictures keep this much even in a small window, which may yet go fullscreen.
constexpr float least_longest_side = 1920;

} // namespace

PictureStore::PictureStore(std::span<const Source> sources)
    : sources_(sources.begin(), sources.end()), stamps_(stamps_of(sources)), failed_(sources.size()) {}

bool PictureStore::serves(std::span<const Source> sources) const {
    return std::ranges::equal(sources, sources_) && stamps_of(sources) == stamps_;
}

void PictureStore::begin_frame(engine::Vec2 screen, bool exact) {
    for (Slot& slot : slots_) {
        if (slot.loading.ready()) {
            take_loaded(slot);
        }
        if (slot.frame < frame_ && slot.decoded.video) {
            release(slot);
        }
    }
    ++frame_;
    exact_ = exact;
    longest_side_ = static_cast<int>(std::max({least_longest_side, screen.x, screen.y}));
}

Picture PictureStore::picture(std::size_t source, SongTime position) {
    // What the latest frame shows goes before what an earlier one did, or what is only anticipated.
    Slot* slot = slot_for(source, static_cast<std::int64_t>(frame_));
    const bool is_first = slot != nullptr && touch(*slot);
    if (slot != nullptr && exact_ && slot->loading.pending()) {
        take_loaded(*slot);
    }
    if (failed_[source]) {
        return {};
    }
    if (slot == nullptr) {
        return {.state = Picture::State::coming};
    }
    if (is_first) {
        upload(*slot, position);
    }
    return slot->picture;
}

void PictureStore::anticipate(std::size_t source, SongTime position) {
    Slot* slot = slot_for(source, 0);
    if (slot != nullptr && touch(*slot) && slot->decoded.video) {
        slot->decoded.video->frame_at(position);
    }
}

std::vector<std::string> PictureStore::warnings() const {
    const std::lock_guard lock(warnings_mutex_);
    return warnings_;
}

PictureStore::Slot* PictureStore::slot_for(std::size_t source, std::int64_t priority) {
    if (failed_[source]) {
        return nullptr;
    }
    Slot* stalest = nullptr;
    for (Slot& slot : slots_) {
        if (slot.source == source) {
            return &slot;
        }
        if (slot.frame < frame_ && (stalest == nullptr || slot.frame < stalest->frame)) {
            stalest = &slot;
        }
    }
    if (stalest != nullptr) {
        release(*stalest);
        stalest->source = source;
        stalest->video_serial = 0;
        stalest->picture = {.state = Picture::State::coming};
        stalest->loading = tasks_.run(
            [this, source, side = longest_side_] { return decode(sources_[source], side); }, {priority});
    }
    return stalest;
}

bool PictureStore::touch(Slot& slot) {
    return std::exchange(slot.frame, frame_) != frame_;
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
        fail(slot, error);
    } else if (frame != nullptr && frame->serial != slot.video_serial) {
        const engine::PixelSize size{frame->width, frame->height};
        show(size, frame->rgba, size.vec());
        slot.video_serial = frame->serial;
    }
}

void PictureStore::take_loaded(Slot& slot) {
    try {
        slot.decoded = slot.loading.take();
    } catch (const std::exception& error) {
        fail(slot, error.what());
    }
}

void PictureStore::release(Slot& slot) {
    slot.source.reset();
    slot.loading = {};
    // A video holds a thread and several frames, and closing it waits for that thread.
    if (Decoded decoded = std::exchange(slot.decoded, {}); decoded.video) {
        tasks_.post([video = std::shared_ptr(std::move(decoded.video))](const std::stop_token&) {},
                    {std::numeric_limits<std::int64_t>::max()});
    }
}

void PictureStore::fail(Slot& slot, const std::string& cause) {
    failed_[slot.source.value_or(0)] = true;
    slot.picture = {};
    release(slot);
    const std::lock_guard lock(warnings_mutex_);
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

} // namespace tutti::playfields::backgrounds
