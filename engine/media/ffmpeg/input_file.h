#pragma once

#include "engine/base/music_tags.h"
#include "engine/media/ffmpeg/handles.h"

#include <chrono>
#include <optional>
#include <streambuf>

namespace tutti::engine::ffmpeg {

/// One stream of a local regular file, or of a file in an archive. FFmpeg is handed the bytes and never the
/// name, and may open nothing itself, so a stranger's file cannot lead it to a URL, a device or another file.
class InputFile {
public:
    /// Picks the best stream of the type. Throws MediaError.
    InputFile(std::filesystem::path path, AVMediaType type);
    InputFile(const InputFile&) = delete;
    InputFile& operator=(const InputFile&) = delete;

    /// Decodes nothing. Throws MediaError.
    static MusicTags tags_of(std::filesystem::path path);

    const std::filesystem::path& path() const { return path_; }
    AVStream& stream() const { return *stream_; }
    /// `containers` are FFmpeg's names, with commas between.
    bool is_one_of(const char* containers) const;
    /// Cover art does not count.
    bool has_video() const { return video_ != nullptr; }
    /// Zero if the file does not tell.
    std::chrono::microseconds duration() const;

    /// `extra_flags` are AV_CODEC_FLAG2_ values.
    Handle<AVCodecContext> open_decoder(int extra_flags = 0) const;

    /// False at the end of the file, or of its readable part.
    bool read(AVPacket& packet);
    /// To the last keyframe at or before `time`, as well as the container can.
    bool seek(std::chrono::microseconds time);
    /// To just as it was when opened, which no seek promises.
    void rewind();

    /// Times count from the stream's start, or from the first picture if that is earlier.
    std::chrono::microseconds time_of(std::int64_t timestamp) const;
    std::int64_t timestamp_of(std::chrono::microseconds time) const;
    /// Makes what was `time` the new zero.
    void move_origin(std::chrono::microseconds time) { origin_ += time; }

private:
    struct Close {
        void operator()(AVIOContext* io) const;
        void operator()(AVFormatContext* format) const { avformat_close_input(&format); }
    };

    /// Opens only the bytes.
    explicit InputFile(std::filesystem::path path);

    void open_bytes();
    void open_container();
    void choose_stream();

    std::filesystem::path path_;
    AVMediaType type_ = AVMEDIA_TYPE_AUDIO;
    std::unique_ptr<std::streambuf> bytes_;
    std::unique_ptr<AVIOContext, Close> io_;
    std::unique_ptr<AVFormatContext, Close> format_;
    AVStream* stream_ = nullptr;
    AVStream* video_ = nullptr;
    std::chrono::microseconds origin_{0};
};

} // namespace tutti::engine::ffmpeg
