#include "charts/formats/writing/music_sync.h"

#include "charts/text_file.h"
#include "engine/base/text.h"

#include <array>
#include <istream>

namespace tutti::charts {
namespace {

/// The start of an MP3's first frame, after any ID3 tag.
std::string first_mp3_frame(const std::filesystem::path& file) {
    constexpr std::size_t tag_header = 10;
    constexpr std::size_t enough = 192;
    const TextFile bytes = open_text(file, 0);
    std::string frame(enough, '\0');
    bytes.stream->read(frame.data(), tag_header);
    while (frame.starts_with("ID3") && *bytes.stream) {
        std::streamsize size = 0;
        for (const char seven_bits : frame.substr(6, 4)) {
            size = size << 7 | (seven_bits & 0x7F);
        }
        bytes.stream->ignore(size).read(frame.data(), tag_header);
    }
    bytes.stream->read(&frame[tag_header], enough - tag_header);
    return frame;
}

/// What a gapless decoder leaves out and StepMania plays: the run-up that the `Xing` or `Info` frame records,
/// and an `Info` frame itself.
SongTime encoder_delay(const std::filesystem::path& file) {
    if (to_lower(utf8_of(file.extension())) != ".mp3") {
        return {};
    }
    const std::string frame = first_mp3_frame(file);
    const auto byte = [&](std::size_t index) { return static_cast<unsigned char>(frame[index]); };
    constexpr std::size_t latest_tag = 36;
    const std::size_t tag = std::min(frame.find("Xing"), frame.find("Info"));
    if (byte(0) != 0xFF || tag > latest_tag) {
        return {};
    }
    // By the version's bits: MPEG 2.5, none, 2 and 1.
    constexpr std::array rate_divisors{4, 1, 2, 1};
    constexpr std::array rates{44'100.0, 48'000.0, 32'000.0, 44'100.0};
    const int divisor = rate_divisors.at(byte(1) >> 3U & 3U);
    int samples = frame[tag] == 'I' ? (divisor == 1 ? 1152 : 576) : 0;

    constexpr std::array<std::size_t, 4> optional_fields{4, 4, 100, 4};
    std::size_t encoder = tag + 8;
    for (std::size_t field = 0; field < optional_fields.size(); ++field) {
        encoder += (byte(tag + 7) >> field & 1U) * optional_fields.at(field);
    }
    if (const std::string name = frame.substr(encoder, 4); name == "LAME" || name.starts_with("Lav")) {
        constexpr int decoder_delay = 529;
        samples += (byte(encoder + 21) << 4 | byte(encoder + 22) >> 4) + decoder_delay;
    }
    return from_seconds(samples * divisor / rates.at(byte(2) >> 2U & 3U));
}

Curve delayed(const Curve& curve, SongTime delay) {
    std::vector<Curve::Piece> pieces(curve.pieces().begin(), curve.pieces().end());
    for (Curve::Piece& piece : pieces) {
        piece.start += delay;
    }
    return Curve(std::move(pieces));
}

} // namespace

const AudioStem* music_of(const Chart& chart) {
    const auto music = std::ranges::min_element(chart.audio, {}, &AudioStem::part);
    return music == chart.audio.end() ? nullptr : &*music;
}

SongTime music_shift(const Chart& chart, const Capacity& capacity) {
    const AudioStem* music = music_of(chart);
    if (music == nullptr) {
        return {};
    }
    const SongTime shift = capacity.music_offset - music->offset;
    if (music->keep_encoder_delay == capacity.keeps_encoder_delay) {
        return shift;
    }
    return shift + encoder_delay(music->file) * (capacity.keeps_encoder_delay ? 1 : -1);
}

void delay_chart(Chart& chart, std::vector<Note> notes, SongTime delay) {
    const auto delay_each = [delay](auto& list) {
        for (auto& item : list) {
            item.time += delay;
        }
    };
    delay_each(notes);
    chart.notes = store_notes(std::move(notes));
    for (NoteDetails& details : chart.details) {
        delay_each(details.path);
    }
    delay_each(chart.events);
    delay_each(chart.labels);
    delay_each(chart.sound_cues);
    delay_each(chart.backgrounds);

    std::vector<TempoSegment> segments(chart.tempo.segments().begin(), chart.tempo.segments().end());
    for (TempoSegment& segment : segments) {
        segment.seconds += to_seconds(delay);
    }
    chart.tempo = {std::move(segments), {chart.tempo.meters().begin(), chart.tempo.meters().end()}};
    for (ScrollGroup& group : chart.scroll.groups) {
        group.position = delayed(group.position, delay);
    }
    chart.scroll.scale = delayed(chart.scroll.scale, delay);
    for (AudioStem& stem : chart.audio) {
        stem.offset += delay;
    }
    // It writes the old times. What else has a time is kept only by a chart's own format, which needs no
    // delay.
    chart.notation = nullptr;
}

} // namespace tutti::charts
