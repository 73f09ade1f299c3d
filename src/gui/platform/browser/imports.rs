//! The functions of the page's scripts.

use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    pub type File;

    #[wasm_bindgen(method, getter)]
    pub fn path(this: &File) -> String;

    #[wasm_bindgen(method, getter)]
    pub fn bytes(this: &File) -> Vec<u8>;

    pub type Typing;

    #[wasm_bindgen(method, getter)]
    pub fn kind(this: &Typing) -> String;

    /// Of a key, its name.
    #[wasm_bindgen(method, getter)]
    pub fn text(this: &Typing) -> String;

    #[wasm_bindgen(method, getter = shiftKey)]
    pub fn shift(this: &Typing) -> bool;

    #[wasm_bindgen(method, getter = ctrlKey)]
    pub fn ctrl(this: &Typing) -> bool;

    #[wasm_bindgen(method, getter = altKey)]
    pub fn alt(this: &Typing) -> bool;

    #[wasm_bindgen(method, getter = metaKey)]
    pub fn meta(this: &Typing) -> bool;
}

#[wasm_bindgen(js_namespace = aleatorPage)]
extern "C" {
    #[wasm_bindgen(js_name = putFile)]
    pub fn put_file(path: &str, bytes: Vec<u8>);

    #[wasm_bindgen(js_name = deleteFile)]
    pub fn delete_file(path: &str);

    #[wasm_bindgen(js_name = storageProblem)]
    pub fn storage_problem() -> Option<String>;

    #[wasm_bindgen(js_name = warnOnLeaving)]
    pub fn warn_on_leaving(has_unsaved_work: bool);

    #[wasm_bindgen(js_name = startJob)]
    pub fn start_job(name: &str, json: &str) -> u32;

    #[wasm_bindgen(js_name = takeReport)]
    pub fn take_report(id: u32) -> Option<Vec<u8>>;

    #[wasm_bindgen(js_name = dropJob)]
    pub fn drop_job(id: u32);

    pub async fn pause();

    #[wasm_bindgen(js_name = pickFiles)]
    pub fn pick_files();

    #[wasm_bindgen(js_name = takeFile)]
    pub fn take_file() -> Option<File>;

    pub fn download(name: &str, bytes: &[u8]);

    #[wasm_bindgen(js_name = takeLink)]
    pub fn take_link() -> Option<String>;

    #[wasm_bindgen(js_name = showLink)]
    pub fn show_link(fragment: Option<&str>);

    #[wasm_bindgen(js_name = isMac)]
    pub fn is_mac() -> bool;

    #[wasm_bindgen(js_name = takeTyping)]
    pub fn take_typing() -> Option<Typing>;

    #[wasm_bindgen(js_name = placeCaret)]
    pub fn place_caret(x: Option<f32>, y: Option<f32>);

    #[wasm_bindgen(js_name = hangulFont, catch)]
    pub async fn hangul_font(is_bold: bool) -> Result<JsValue, JsValue>;

    #[wasm_bindgen(js_name = frameUpdated)]
    pub fn frame_updated();

    #[wasm_bindgen(js_name = showUiMap)]
    pub fn show_ui_map(json: &str);
}
