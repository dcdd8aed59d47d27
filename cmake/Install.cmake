# `cmake --install` and `cpack`. The program finds its assets in ../share/tutti from wherever it is.

install(TARGETS tutti DESTINATION bin)
install(DIRECTORY assets DESTINATION share/tutti)
install(FILES packaging/tutti.desktop DESTINATION share/applications)
install(FILES packaging/tutti.svg DESTINATION share/icons/hicolor/scalable/apps)
install(FILES packaging/tutti.xml DESTINATION share/mime/packages)
install(FILES README.md LICENSE DESTINATION share/doc/tutti)
install(DIRECTORY docs DESTINATION share/doc/tutti)

# A program built outside the checkout looks for them beside itself.
cmake_path(GET PROJECT_BINARY_DIR PARENT_PATH above_build)
if(NOT above_build STREQUAL PROJECT_SOURCE_DIR)
    file(CREATE_LINK ${PROJECT_SOURCE_DIR}/assets ${PROJECT_BINARY_DIR}/assets SYMBOLIC)
endif()

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_NAME tutti)
set(CPACK_PACKAGE_CONTACT "The Tutti authors")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "Rhythm game that plays custom charts of six games")
set(CPACK_PACKAGE_DESCRIPTION
    "Plays charts of Ensemble Stars, BanG Dream, Love Live SIF, Friday Night\nFunkin', StepMania, osu!mania and Quaver, each on its own playfield and by\nits own rules.")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION games)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# These are loaded at run time, so the linker's list does not have them.
set(CPACK_DEBIAN_PACKAGE_DEPENDS "fonts-mplus, libgl1, libegl1, libgl1-mesa-dri, libsdl2-mixer-2.0-0")
foreach(library avcodec avformat avutil swresample swscale)
    string(REGEX MATCH "^[0-9]+" major "${Ffmpeg_lib${library}_VERSION}")
    string(APPEND CPACK_DEBIAN_PACKAGE_DEPENDS ", lib${library}${major}")
endforeach()
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS fonts-noto-core)
set(CPACK_DEBIAN_PACKAGE_SUGGESTS yt-dlp)
include(CPack)
