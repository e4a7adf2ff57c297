# The Debian package, which CPack makes from what `cmake --install` installs.
set(CPACK_GENERATOR DEB)
set(CPACK_VERBATIM_VARIABLES ON)
set(CPACK_PACKAGE_NAME windfall)
set(CPACK_PACKAGE_DIRECTORY ${PROJECT_BINARY_DIR}/packages)
set(CPACK_PACKAGE_CONTACT "The Windfall project <packages@windfall.invalid>")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "mechanics lab for schools")
set(CPACK_DEBIAN_PACKAGE_DESCRIPTION
    "Windfall teaches school mechanics, from the falling apple to orbits. Pupils
follow lessons in which they predict, watch and explain, and build their own
experiments in a sandbox. Teachers present to the class, write lessons, print
worksheets and read the pupils' hand-ins. It needs no server and no network.")
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION education)
set(CPACK_STRIP_FILES ON)
set(CPACK_PRE_BUILD_SCRIPTS ${CMAKE_CURRENT_LIST_DIR}/AddDocs.cmake)
set(CPACK_INSTALL_DEFAULT_DIRECTORY_PERMISSIONS
    OWNER_READ OWNER_WRITE OWNER_EXECUTE GROUP_READ GROUP_EXECUTE WORLD_READ WORLD_EXECUTE)

# dpkg-shlibdeps finds the libraries. The rest is loaded at run time: Qt's own translations, the text's font,
# a font with arrows and ticks, and the platform plugins. The SVG and printing plugins come with their libraries.
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_DEPENDS "qt6-translations-l10n, fonts-noto-core, fonts-dejavu-core, qt6-qpa-plugins")
set(CPACK_DEBIAN_PACKAGE_SUGGESTS qt6-wayland)

include(CPack)
