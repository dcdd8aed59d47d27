#include "engine/media/wav_writer.h"

#include "engine/media/ffmpeg/output_file.h"

namespace tutti::engine {

struct WavWriter::State {
    explicit State(const std::filesystem::path& path)
        : file(path, "wav"),
          encoder(file.add_stream(file.make_sound_encoder(AV_CODEC_ID_PCM_S16LE, AV_SAMPLE_FMT_S16))) {
        file.start();
    }

    ffmpeg::OutputFile file;
    ffmpeg::OutputFile::Encoder encoder;
    std::int64_t frames_written = 0;
};

WavWriter::WavWriter(const std::filesystem::path& path) : state_(std::make_unique<State>(path)) {}

WavWriter::~WavWriter() = default;

void WavWriter::write(std::span<const PcmFrame> frames) {
    state_->file.encode_sound(state_->encoder, frames, state_->frames_written);
    state_->frames_written += std::ssize(frames);
}

void WavWriter::finish() {
    state_->file.encode(state_->encoder, nullptr);
    state_->file.finish();
}

} // namespace tutti::engine
