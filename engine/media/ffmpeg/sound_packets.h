#pragma once

#include "engine/media/ffmpeg/input_file.h"

#include <vector>

namespace tutti::engine::ffmpeg {

/// A file's packets of sound, each stamped with how many samples the packets before it hold. Timestamps will
/// not do for that: they are rounded, or guessed after a seek. Counting needs no decoding, so it is quick.
class SoundPackets {
public:
    /// Throws MediaError.
    explicit SoundPackets(const std::filesystem::path& path);

    const InputFile& file() const { return file_; }
    /// Samples a second.
    int rate() const { return rate_; }

    /// False at the end.
    bool next();
    const AVPacket& packet() const { return *packet_; }
    std::int64_t start() const { return start_; }
    std::int64_t end() const { return end_; }
    /// What the container says of the packet.
    std::optional<std::chrono::microseconds> time() const;

    /// Whether the count is exact. If not, the only sure way to a sample is to decode all before it.
    bool countable() const { return countable_; }
    /// Checks the count against what the packet decoded to, and returns `countable`.
    bool confirm(const AVFrame& decoded);

    /// To the packet that holds `sample`, or to an empty one past the end. False if it is not `countable`.
    bool move_to(std::int64_t sample);
    /// To before the first packet.
    void rewind();

private:
    /// A packet that can be told again after a seek, so that counting can go on from there.
    struct Landmark {
        std::int64_t start = 0;
        std::int64_t end = 0;
        std::int64_t byte = 0;
        int size = 0;
        std::chrono::microseconds time{0};
    };

    int count_samples();
    void start_parser();
    bool return_to(const Landmark& landmark);

    InputFile file_;
    int rate_;
    bool countable_ = false;
    bool numbered_ = false; ///< Its timestamps are the numbers of its samples.
    Handle<AVCodecContext> parsed_;
    Handle<AVCodecParserContext> parser_;
    Handle<AVPacket> packet_ = own(av_packet_alloc());
    std::int64_t timestamp_ = AV_NOPTS_VALUE;
    std::int64_t start_ = 0;
    std::int64_t end_ = 0;
    std::vector<Landmark> landmarks_;
};

} // namespace tutti::engine::ffmpeg
