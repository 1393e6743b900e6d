; What the kit's screens share. They take the view's place, 38 chars by 21, while the game stands still; the panel and
; the music go on. screens/screen-frame.s has the routines that each page uses.

.include "progress.inc"
.include "story.inc"
.include "video.inc"

; The zero page is borrowed from what draws and moves the actors.
at    = cursor ; in the screen
text  = frame
entry = bank
ink    = scratch
column = scratch + 1
row    = scratch + 2
left   = scratch + 3 ; where a text's rows start
number = temp        ; three bytes

LAST_COLUMN   = 37
LAST_ROW      = 20
DETAIL_COLUMN = 3 + LISTING_NAME_WIDTH
DETAIL_END    = DETAIL_COLUMN + 5
SIDE_COLUMN   = PICTURE_COLUMN - 1

; The tables for mirroring follow the panel's font, so they are borrowed for more chars, and for sprites.
glyphs      = hires_flips
FIRST_GLYPH = 128

.enum Glyph
    outlines = FIRST_GLYPH ; plus EDGE_ bits
    top_left = FIRST_GLYPH + 16
    line
    top_right
    left_side
    blank
    right_side
    bottom_left
    bottom_line
    bottom_right
    left_joint
    right_joint
    pip
    lit_pip
    dot
    marker
    pennant
.endenum

EDGE_LEFT   = 1
EDGE_RIGHT  = 2
EDGE_TOP    = 4
EDGE_BOTTOM = 8

.global go_to, go_inline, put, pad, fill, print, print_inline, print_value, print_byte, divide, find_text, text_end
.global draw_frames, draw_box, draw_rule, print_hint, end_hint, await_turn, read_keys, held, close_screen
.global page_file, browse, chosen, top_entry, read_entry_count, confirm

; A page's overlay starts with this. Its `run` draws it and reads the keys, and never returns. The others are for
; `browse`, and have `entry`:
;
;     lists    Out: carry set if the list has it
;     detail   prints the rest of its row; in a text, the next number
;     side     prints the hint for the chosen one, and what is beside the list.   In: carry clear if the list is empty.
.macro page_header run, list, lists, detail, side
    jmp run
  .ifblank list
    .res 5
  .else
    .word list
    jmp lists
  .endif
  .ifnblank detail
    jmp detail
  .endif
  .ifnblank side
    jmp side
  .endif
.endmacro

page_run    = SCREENS_START
page_list   = SCREENS_START + 3
page_lists  = SCREENS_START + 5
page_detail = SCREENS_START + 8
page_side   = SCREENS_START + 11

.macro words string
  font_text string
    .byte TEXT_END
.endmacro

; These three change A, X, Y and `text`.
.macro place across, down, colour
    jsr go_inline
    .byte across, down, colour
.endmacro

.macro say string
    jsr print_inline
    words string
.endmacro

; What fire does, in the bottom of the frame.
.macro hint string
    jsr print_hint
    words string
.endmacro
