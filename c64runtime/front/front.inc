; What the files of front/ share. They run in memory that is idle until the first area is entered.

.include "engine.inc"
.include "save.inc"
.include "story.inc"
.include "video.inc"

front          = TILESET_START
picture        = VIDEO_BANK ; over the map and the sprite cache
PICTURE_MEMORY = MEMORY_FOR SCREEN, picture

ALL_ROWS    = $08 ; in VIC_CONTROL_Y
ALL_COLUMNS = $08 ; in VIC_CONTROL_X
TEXT_SCREEN = DISPLAY_ON | ALL_ROWS | 3
FIRST_LINE  = 51
CELLS       = 1000
MAX_ITEMS   = MAX_SAVE_SLOTS + 2 ; on a page of the menu, with its heading

BLACKNESS   = 4 ; steps that turn any colour black
STEP_FRAMES = 3 ; between the steps of a fade, besides those that a step takes

; The core's, which the front end calls one by one
.global prepare_game, begin_game, load_level, read_area

; front/shades.s
.global darken, paint_picture, await_frames, picture_shown

; front/load.s
.global load_game

; front/stand-in.s
.global read_slots_early

; front/menu.s
.global run_menu, leave_menu, slots_known

; front/pages.s
.global open_pages, item_table, first_switch

; front/items.s
.global clear_items, begin_item, append_text, append_char, end_item, colour_items
.global item_count, chosen_item, page_items, item_colours

; front/screen.s
.global open_screen, close_screen, show_screen, follow_beam, find_row, shades, menu_clock

; Copies X pages of RAM from `pointer` to `temp`. Y must be 0.   Changes: A, X, pointer, temp.
.macro copy_ram_pages
    .local next
    lda #BANK_RAM
    sta CPU_PORT
next:
    lda (pointer),y
    sta (temp),y
    iny
    bne next
    inc pointer + 1
    inc temp + 1
    dex
    bne next
    lda #BANK_IO
    sta CPU_PORT
.endmacro
