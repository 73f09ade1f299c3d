# Sourced by the scripts that pack the game. The licences of the fonts in it have to travel with it.

copy_font_licences() {
    local folder
    mkdir -p "$1"
    cargo metadata --locked --format-version 1 --filter-platform "$(rustc --print host-tuple)" |
        grep -oE '"manifest_path":"[^"]*(damascene-fonts-inter|epaint_default_fonts|egui-phosphor)[^"]*"' | cut -d'"' -f4 |
        while read -r manifest; do
            folder=$(dirname "$manifest")
            if [[ -d $folder/fonts ]]; then
                install -m644 "$folder"/fonts/*.txt "$1"
            else
                install -m644 "$folder/LICENSE-MIT" "$1/egui-phosphor.txt"
            fi
        done
}
