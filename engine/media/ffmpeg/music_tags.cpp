#include "engine/media/music_tags.h"

#include "engine/media/ffmpeg/input_file.h"
#include "engine/media/media_error.h"

namespace tutti::engine {

MusicTags read_music_tags(const std::filesystem::path& file) {
    try {
        return ffmpeg::InputFile::tags_of(file);
    } catch (const MediaError&) {
        return {};
    }
}

} // namespace tutti::engine
