# Embeds shaders/ in the program, so that it needs no file to draw.

# Makes <shaders.inc>, a list of {"name", "source"} pairs, for TARGET to include. Editing a shader remakes it.
function(tutti_embed_shaders target)
    set(folder ${PROJECT_SOURCE_DIR}/shaders)
    file(GLOB shaders CONFIGURE_DEPENDS ${folder}/*.vert ${folder}/*.frag ${folder}/*.glsl)
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${shaders})
    set(entries "")
    foreach(shader IN LISTS shaders)
        cmake_path(GET shader FILENAME name)
        file(READ ${shader} source)
        string(APPEND entries "{\"${name}\", R\"glsl(${source})glsl\"},\n")
    endforeach()
    file(CONFIGURE OUTPUT ${PROJECT_BINARY_DIR}/generated/shaders.inc CONTENT "@entries@" @ONLY)
    target_include_directories(${target} PRIVATE ${PROJECT_BINARY_DIR}/generated)
endfunction()
