// FFmpeg's functions, for a program that is not linked with it: see tutti_load_late in cmake/Targets.cmake.
// One that is missing here fails to link.

#pragma once

#include "engine/base/late_library.h"
#include "engine/media/ffmpeg/api.h"

#define TUTTI_FROM_AVUTIL(name) TUTTI_LOAD_LATE("libavutil.so." AV_STRINGIFY(LIBAVUTIL_VERSION_MAJOR), name)
#define TUTTI_FROM_AVCODEC(name)                                                                             \
    TUTTI_LOAD_LATE("libavcodec.so." AV_STRINGIFY(LIBAVCODEC_VERSION_MAJOR), name)
#define TUTTI_FROM_AVFORMAT(name)                                                                            \
    TUTTI_LOAD_LATE("libavformat.so." AV_STRINGIFY(LIBAVFORMAT_VERSION_MAJOR), name)
#define TUTTI_FROM_SWRESAMPLE(name)                                                                          \
    TUTTI_LOAD_LATE("libswresample.so." AV_STRINGIFY(LIBSWRESAMPLE_VERSION_MAJOR), name)
#define TUTTI_FROM_SWSCALE(name)                                                                             \
    TUTTI_LOAD_LATE("libswscale.so." AV_STRINGIFY(LIBSWSCALE_VERSION_MAJOR), name)

namespace tutti::engine {

TUTTI_FROM_AVUTIL(av_channel_layout_default);
TUTTI_FROM_AVUTIL(av_d2q);
TUTTI_FROM_AVUTIL(av_dict_free);
TUTTI_FROM_AVUTIL(av_dict_get);
TUTTI_FROM_AVUTIL(av_dict_set_int);
TUTTI_FROM_AVUTIL(av_frame_alloc);
TUTTI_FROM_AVUTIL(av_frame_free);
TUTTI_FROM_AVUTIL(av_frame_get_buffer);
TUTTI_FROM_AVUTIL(av_frame_make_writable);
TUTTI_FROM_AVUTIL(av_free);
TUTTI_FROM_AVUTIL(av_log_set_level);
TUTTI_FROM_AVUTIL(av_malloc);
TUTTI_FROM_AVUTIL(av_match_name);
TUTTI_FROM_AVUTIL(av_md5_sum);
TUTTI_FROM_AVUTIL(av_opt_set);
TUTTI_FROM_AVUTIL(av_rescale);
TUTTI_FROM_AVUTIL(av_rescale_q);
TUTTI_FROM_AVUTIL(av_strdup);
TUTTI_FROM_AVUTIL(av_strerror);

TUTTI_FROM_AVCODEC(av_get_audio_frame_duration2);
TUTTI_FROM_AVCODEC(av_get_exact_bits_per_sample);
TUTTI_FROM_AVCODEC(av_packet_alloc);
TUTTI_FROM_AVCODEC(av_packet_free);
TUTTI_FROM_AVCODEC(av_packet_rescale_ts);
TUTTI_FROM_AVCODEC(av_packet_unref);
TUTTI_FROM_AVCODEC(av_parser_close);
TUTTI_FROM_AVCODEC(av_parser_init);
TUTTI_FROM_AVCODEC(av_parser_parse2);
TUTTI_FROM_AVCODEC(avcodec_alloc_context3);
TUTTI_FROM_AVCODEC(avcodec_find_decoder);
TUTTI_FROM_AVCODEC(avcodec_find_encoder);
TUTTI_FROM_AVCODEC(avcodec_find_encoder_by_name);
TUTTI_FROM_AVCODEC(avcodec_flush_buffers);
TUTTI_FROM_AVCODEC(avcodec_free_context);
TUTTI_FROM_AVCODEC(avcodec_get_name);
TUTTI_FROM_AVCODEC(avcodec_open2);
TUTTI_FROM_AVCODEC(avcodec_parameters_from_context);
TUTTI_FROM_AVCODEC(avcodec_parameters_to_context);
TUTTI_FROM_AVCODEC(avcodec_receive_frame);
TUTTI_FROM_AVCODEC(avcodec_receive_packet);
TUTTI_FROM_AVCODEC(avcodec_send_frame);
TUTTI_FROM_AVCODEC(avcodec_send_packet);

TUTTI_FROM_AVFORMAT(av_find_best_stream);
TUTTI_FROM_AVFORMAT(av_guess_sample_aspect_ratio);
TUTTI_FROM_AVFORMAT(av_interleaved_write_frame);
TUTTI_FROM_AVFORMAT(av_match_ext);
TUTTI_FROM_AVFORMAT(av_read_frame);
TUTTI_FROM_AVFORMAT(av_seek_frame);
TUTTI_FROM_AVFORMAT(av_stream_get_side_data);
TUTTI_FROM_AVFORMAT(av_write_trailer);
TUTTI_FROM_AVFORMAT(avformat_alloc_context);
TUTTI_FROM_AVFORMAT(avformat_alloc_output_context2);
TUTTI_FROM_AVFORMAT(avformat_close_input);
TUTTI_FROM_AVFORMAT(avformat_find_stream_info);
TUTTI_FROM_AVFORMAT(avformat_free_context);
TUTTI_FROM_AVFORMAT(avformat_index_get_entry_from_timestamp);
TUTTI_FROM_AVFORMAT(avformat_new_stream);
TUTTI_FROM_AVFORMAT(avformat_open_input);
TUTTI_FROM_AVFORMAT(avformat_write_header);
TUTTI_FROM_AVFORMAT(avio_alloc_context);
TUTTI_FROM_AVFORMAT(avio_closep);
TUTTI_FROM_AVFORMAT(avio_context_free);
TUTTI_FROM_AVFORMAT(avio_open);

TUTTI_FROM_SWRESAMPLE(swr_alloc_set_opts2);
TUTTI_FROM_SWRESAMPLE(swr_convert);
TUTTI_FROM_SWRESAMPLE(swr_free);
TUTTI_FROM_SWRESAMPLE(swr_get_out_samples);
TUTTI_FROM_SWRESAMPLE(swr_init);
TUTTI_FROM_SWRESAMPLE(swr_inject_silence);
TUTTI_FROM_SWRESAMPLE(swr_set_matrix);

TUTTI_FROM_SWSCALE(sws_freeContext);
TUTTI_FROM_SWSCALE(sws_getCachedContext);
TUTTI_FROM_SWSCALE(sws_getCoefficients);
TUTTI_FROM_SWSCALE(sws_getContext);
TUTTI_FROM_SWSCALE(sws_scale);
TUTTI_FROM_SWSCALE(sws_setColorspaceDetails);

} // namespace tutti::engine
