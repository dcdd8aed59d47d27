# What makes Tutti a part of a web page: tutti.js and tutti.wasm, which packaging/web/ starts.

set(bridge ${PROJECT_SOURCE_DIR}/packaging/web/workers/bridge.js)

set_target_properties(tutti PROPERTIES LINK_DEPENDS ${bridge})
target_link_options(tutti PRIVATE
    # A higher level adds six minutes of wasm-opt, and takes 4% off the download.
    -O1 -fexperimental-library --js-library=${bridge}
    -sEXPORT_ES6 -sENVIRONMENT=web,worker -sINVOKE_RUN=0 -sASSERTIONS=0
    -sEXPORTED_RUNTIME_METHODS=FS,callMain,stringToNewUTF8
    -sMIN_WEBGL_VERSION=2 -sMAX_WEBGL_VERSION=2
    # `main` is a worker too, which leaves the page's thread to the events and the files.
    -sPROXY_TO_PTHREAD -sPTHREAD_POOL_SIZE=8 -sSTACK_SIZE=4MB -sDEFAULT_PTHREAD_STACK_SIZE=1MB
    # The page makes the memory, and may allow less.
    -sINITIAL_MEMORY=64MB -sMAXIMUM_MEMORY=2GB -sALLOW_MEMORY_GROWTH -Wno-pthreads-mem-growth
    # See engine/platform/page/files_web.cpp.
    LINKER:--wrap=__wasi_fd_read,--wrap=__wasi_fd_pread,--wrap=__syscall_openat,--wrap=fsync)
