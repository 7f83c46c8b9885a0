"""The workspace, each site's rules, the toolchain and the terminal."""
