# CPack runs this before it packs. It adds the files that only Debian wants, compressed as Debian wants them.
set(share ${CPACK_TEMPORARY_DIRECTORY}/usr/share)
file(COPY ${CMAKE_CURRENT_LIST_DIR}/copyright ${CMAKE_CURRENT_LIST_DIR}/changelog
    DESTINATION ${share}/doc/windfall FILE_PERMISSIONS OWNER_READ OWNER_WRITE GROUP_READ WORLD_READ)
execute_process(COMMAND gzip --best --no-name ${share}/doc/windfall/changelog ${share}/man/man1/windfall.1
    COMMAND_ERROR_IS_FATAL ANY)
# CMake's own stripping leaves this section in.
execute_process(COMMAND strip --remove-section=.comment ${CPACK_TEMPORARY_DIRECTORY}/usr/bin/windfall
    COMMAND_ERROR_IS_FATAL ANY)
