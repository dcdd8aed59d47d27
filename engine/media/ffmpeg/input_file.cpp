#include "engine/media/ffmpeg/input_file.h"

#include "engine/base/archived_file.h"
#include "engine/base/shared_file.h"
#include "engine/base/text.h"
#include "engine/media/media_error.h"
#include "engine/media/media_limits.h"
#include "engine/media/pcm.h"

#include <span>
#include <sstream>
#include <vector>

namespace tutti::engine::ffmpeg {
namespace {

/// Containers that hold their own data: no playlists, scripts or image sequences.
constexpr const char* allowed_containers =
    "ogg,mp3,flac,wav,w64,aiff,aac,mov,matroska,avi,mpeg,mpegts,mpegvideo,m4v,flv,asf,gif";
constexpr int io_buffer_bytes = 1 << 15;
constexpr std::int64_t max_pixels = std::int64_t{max_video_side} * max_video_side;
constexpr int video_decoding_threads = 2;

int read_bytes(void* file, std::uint8_t* buffer, int size) {
    try {
        const auto count = static_cast<std::streambuf*>(file)->sgetn(reinterpret_cast<char*>(buffer), size);
        return count > 0 ? static_cast<int>(count) : AVERROR_EOF;
    } catch (const std::ios::failure&) {
        return AVERROR(EIO);
    }
}

std::int64_t seek_bytes(void* file, std::int64_t offset, int whence) {
    auto& bytes = *static_cast<std::streambuf*>(file);
    switch (whence) {
    case SEEK_SET: return bytes.pubseekoff(offset, std::ios::beg);
    case SEEK_CUR: return bytes.pubseekoff(offset, std::ios::cur);
    case SEEK_END: return bytes.pubseekoff(offset, std::ios::end);
    default: return AVERROR(ENOSYS);
    }
}

int refuse_to_open(AVFormatContext*, AVIOContext**, const char*, int, AVDictionary**) {
    return AVERROR(EPERM);
}

std::chrono::microseconds stream_time(std::int64_t timestamp, const AVStream& stream) {
    return bounded_time(std::chrono::microseconds(av_rescale_q(timestamp, stream.time_base, microsecond)));
}

std::chrono::microseconds start_of(const AVStream& stream) {
    return stream_time(stream.start_time == AV_NOPTS_VALUE ? 0 : stream.start_time, stream);
}

/// Decodes a little of each stream to learn its format, under the same size limit as real decoding.
int find_stream_formats(AVFormatContext& format) {
    std::vector<AVDictionary*> options(format.nb_streams);
    for (AVDictionary*& stream_options : options) {
        av_dict_set_int(&stream_options, "max_pixels", max_pixels, 0);
    }
    const int result = avformat_find_stream_info(&format, options.data());
    for (AVDictionary*& stream_options : options) {
        av_dict_free(&stream_options);
    }
    return result;
}

std::string tag_in(const AVDictionary* tags, const char* name) {
    constexpr std::size_t longest = 1000;
    const AVDictionaryEntry* tag = av_dict_get(tags, name, nullptr, 0);
    return tag == nullptr ? ""
                          : std::string(trim(printable(std::string_view(tag->value).substr(0, longest))));
}

} // namespace

void InputFile::Close::operator()(AVIOContext* io) const {
    av_free(io->buffer);
    avio_context_free(&io);
}

InputFile::InputFile(std::filesystem::path path) : path_(std::move(path)) {
    silence_log();
    open_bytes();
}

InputFile::InputFile(std::filesystem::path path, AVMediaType type) : InputFile(std::move(path)) {
    type_ = type;
    rewind();
}

MusicTags InputFile::tags_of(std::filesystem::path path) {
    InputFile file(std::move(path));
    file.open_container();
    // Ogg keeps them with the stream. In other containers a stream's title is a track's, such as "Stereo".
    const bool is_ogg = file.is_one_of("ogg") && file.format_->nb_streams > 0;
    const AVDictionary* tags = is_ogg ? file.format_->streams[0]->metadata : file.format_->metadata;
    return {tag_in(tags, "title"), tag_in(tags, "artist")};
}

void InputFile::rewind() {
    format_.reset();
    bytes_->pubseekpos(0);
    open_container();
    check(find_stream_formats(*format_), path_, "cannot be read");
    choose_stream();
}

void InputFile::open_bytes() {
    if (is_archived(path_)) {
        try {
            bytes_ = std::make_unique<std::stringbuf>(read_archived(path_), std::ios::in);
            return;
        } catch (const std::runtime_error& error) {
            throw MediaError(path_, std::string("cannot be unpacked: ") + error.what());
        }
    }
    std::error_code error;
    const auto status = std::filesystem::status(path_, error);
    if (!std::filesystem::exists(status)) {
        throw MediaError(path_, "no such file");
    }
    if (!std::filesystem::is_regular_file(status)) {
        throw MediaError(path_, "not a regular file");
    }
    // The system's own files, as in /proc, pass for regular and empty, and reading one may wait for ever.
    if (std::filesystem::file_size(path_, error) == 0) {
        throw MediaError(path_, "damaged: the file is empty");
    }
    bytes_ = open_shared(path_);
    if (!bytes_) {
        throw MediaError(path_, "cannot be opened for reading");
    }
}

void InputFile::open_container() {
    auto* buffer = static_cast<unsigned char*>(av_malloc(io_buffer_bytes));
    io_.reset(avio_alloc_context(buffer, io_buffer_bytes, 0, bytes_.get(), read_bytes, nullptr, seek_bytes));
    if (buffer == nullptr || io_ == nullptr) {
        throw std::bad_alloc();
    }
    AVFormatContext* format = avformat_alloc_context();
    if (format == nullptr) {
        throw std::bad_alloc();
    }
    format->pb = io_.get();
    format->io_open = refuse_to_open;
    format->format_whitelist = av_strdup(allowed_containers);
    // The extension settles what content cannot, such as an MP3 behind megabytes of cover art.
    const std::string name = "media" + utf8_of(path_.extension());
    if (av_match_ext(name.c_str(), "wav") != 0) {
        // FFmpeg would search the samples for every other format, which takes longer than decoding them.
        format->max_probe_packets = 0;
    }
    if (avformat_open_input(&format, name.c_str(), nullptr, nullptr) < 0) {
        throw MediaError(path_, "damaged, or not an audio or video file of a supported kind");
    }
    format_.reset(format);
}

void InputFile::choose_stream() {
    const auto best = [this](AVMediaType wanted) -> AVStream* {
        const int index = av_find_best_stream(format_.get(), wanted, -1, -1, nullptr, 0);
        const bool found = index >= 0;
        const bool cover = found && (format_->streams[index]->disposition & AV_DISPOSITION_ATTACHED_PIC) != 0;
        return found && !cover ? format_->streams[index] : nullptr;
    };
    video_ = best(AVMEDIA_TYPE_VIDEO);
    stream_ = best(type_);
    if (stream_ == nullptr) {
        throw MediaError(path_, type_ == AVMEDIA_TYPE_AUDIO ? "holds no sound" : "holds no video");
    }
    for (AVStream* other : std::span(format_->streams, format_->nb_streams)) {
        other->discard = other == stream_ ? AVDISCARD_DEFAULT : AVDISCARD_ALL;
    }
    origin_ = start_of(*stream_);
    if (has_video()) {
        // Sound stamped before zero is the encoder's run-up, which the decoder drops.
        origin_ = std::min(start_of(*video_), std::max(origin_, std::chrono::microseconds(0)));
    }
}

bool InputFile::is_one_of(const char* containers) const {
    return av_match_name(format_->iformat->name, containers) != 0;
}

std::chrono::microseconds InputFile::duration() const {
    const std::chrono::microseconds whole(std::max<std::int64_t>(format_->duration, 0));
    return stream_->duration > 0 ? stream_time(stream_->duration, *stream_) : bounded_time(whole);
}

Handle<AVCodecContext> InputFile::open_decoder(int extra_flags) const {
    const AVCodecParameters& parameters = *stream_->codecpar;
    const AVCodec* codec = avcodec_find_decoder(parameters.codec_id);
    if (codec == nullptr) {
        throw MediaError(path_, std::string("no decoder for ") + avcodec_get_name(parameters.codec_id));
    }
    auto decoder = own(avcodec_alloc_context3(codec));
    check(avcodec_parameters_to_context(decoder.get(), &parameters), path_, "cannot be decoded");
    decoder->pkt_timebase = stream_->time_base;
    decoder->flags2 |= extra_flags;
    decoder->max_pixels = max_pixels;
    decoder->thread_count = stream_ == video_ ? video_decoding_threads : 1;
    check(avcodec_open2(decoder.get(), codec, nullptr), path_, "cannot be decoded");
    return decoder;
}

bool InputFile::read(AVPacket& packet) {
    do {
        av_packet_unref(&packet);
        if (av_read_frame(format_.get(), &packet) < 0) {
            return false;
        }
    } while (packet.stream_index != stream_->index || packet.size == 0);
    return true;
}

bool InputFile::seek(std::chrono::microseconds time) {
    return av_seek_frame(format_.get(), stream_->index, timestamp_of(time), AVSEEK_FLAG_BACKWARD) >= 0;
}

std::chrono::microseconds InputFile::time_of(std::int64_t timestamp) const {
    return stream_time(timestamp, *stream_) - origin_;
}

std::int64_t InputFile::timestamp_of(std::chrono::microseconds time) const {
    return av_rescale_q((bounded_time(time) + origin_).count(), microsecond, stream_->time_base);
}

} // namespace tutti::engine::ffmpeg
