; The unrolled code that draws the view from the map: four bands of tile rows, each drawn a column at a time.
;
; Y steps by 2 through both the screen and the interleaved map. It is 1 at the screen's first column, plus COLUMNS
; when the view starts with a whole tile row. When it starts halfway down one, every row is a char row higher and a
; twelfth, half row shows at the bottom, so the top and bottom bands come in two forms.
;
; Cycles a tile: 47 with no colour, 63 per tile, 70 per char by code, 96 per char by table.

.include "engine.inc"

TILE_COLUMNS = 20
TOP_LEFT     = 0
TOP_RIGHT    = 1
BOTTOM_LEFT  = COLUMNS
BOTTOM_RIGHT = COLUMNS + 1

; A tile row's top left corner on the screen, less Y.
.define AT(row) ((2 * (row) - 1) * COLUMNS - 1)

; The label of one part of the code for one tile row of one band: LABEL "even", 0, {"map"} is even_0_map.
.define LABEL(band, row, part) .ident(.sprintf("%s_%d_%s", band, row, part))

.zeropage
first_y:    .res 1
map_offset: .res 2 ; from a map row's start to its first tile in view, less first_y

.macro put_char row, plane, corner
    lda tileset + plane,x
    sta SCREEN + AT {row} + corner,y
.endmacro

.macro put_colour row, plane, corner
    lda tileset + plane,x
    sta COLOUR_RAM + AT {row} + corner,y
.endmacro

.macro put_both row, corner
    sta SCREEN + AT {row} + corner,y
    sta COLOUR_RAM + AT {row} + corner,y
.endmacro

.macro fetch_tile band, row
LABEL band, row, {"fetch"}:
LABEL band, row, {"map"} = * + 1
    ldx a:MAP_START,y
.endmacro

; Fetches a tile, and writes its colour if it has only one. The view moves by at most a char, so one of the four
; cells already showed this tile and has its colour: aim_colour_stores points the three stores at the others.
.macro choose_method band, row
    fetch_tile band, row
    lda tileset + Tileset::method,x
    beq LABEL band, row, {"chars"}
    bmi LABEL band, row, {"per_char"}
LABEL band, row, {"stores"} = * + 1
    sta COLOUR_RAM + AT {row} + TOP_LEFT,y
    sta COLOUR_RAM + AT {row} + TOP_RIGHT,y
    sta COLOUR_RAM + AT {row} + BOTTOM_LEFT,y
.endmacro

.macro put_chars band, row
LABEL band, row, {"chars"}:
    put_char row, Tileset::top_left, TOP_LEFT
    put_char row, Tileset::top_right, TOP_RIGHT
    put_char row, Tileset::bottom_left, BOTTOM_LEFT
    put_char row, Tileset::bottom_right, BOTTOM_RIGHT
LABEL band, row, {"done"}:
.endmacro

; Out of line: the two per-char methods. A is the top left char's code, or for the table its colour.
.macro per_char band, row
    .local by_table
LABEL band, row, {"per_char"}:
    put_both row, TOP_LEFT
    lda tileset + Tileset::by_code,x
    beq by_table
    put_both row, TOP_RIGHT
    lda tileset + Tileset::bottom_left,x
    put_both row, BOTTOM_LEFT
    lda tileset + Tileset::bottom_right,x
    put_both row, BOTTOM_RIGHT
    jmp LABEL band, row, {"done"}
by_table:
    put_colour row, Tileset::colour_top_right, TOP_RIGHT
    put_colour row, Tileset::colour_bottom_left, BOTTOM_LEFT
    put_colour row, Tileset::colour_bottom_right, BOTTOM_RIGHT
    jmp LABEL band, row, {"chars"}
.endmacro

; Half a tile, with its colours from the planes whatever its method: 29 cycles with no colour, otherwise 42.
.macro half_row band, row, left_colour, right_colour, left_char, right_char, corner
    .local chars
    fetch_tile band, row
    lda tileset + left_colour,x
    beq chars
    sta COLOUR_RAM + AT {row} + corner,y
    put_colour row, right_colour, corner + 1
chars:
    put_char row, left_char, corner
    put_char row, right_char, corner + 1
.endmacro

; A band of up to three rows, entered at the first one's "fetch". The last row's chars come before the loop's test,
; so that its branch to them closes the loop for free.
.macro band_loop band, first, first_form, middle, last
    .local finished
  .if .xmatch(first_form, whole)
    per_char band, first
  .endif
    put_chars band, last
    iny
    iny
LABEL band, first, {"end"} = * + 1
    cpy #0
    beq finished
  .if .xmatch(first_form, whole)
    choose_method band, first
    put_chars band, first
  .elseif .xmatch(first_form, top_half)
    half_row band, first, Tileset::method, Tileset::colour_top_right, Tileset::top_left, Tileset::top_right, TOP_LEFT
  .else
    half_row band, first, Tileset::colour_bottom_left, Tileset::colour_bottom_right, Tileset::bottom_left, Tileset::bottom_right, BOTTOM_LEFT
  .endif
  .ifnblank middle
    choose_method band, middle
    put_chars band, middle
  .endif
    choose_method band, last
    jmp LABEL band, last, {"chars"}
finished:
    rts
  .ifnblank middle
    per_char band, middle
  .endif
    per_char band, last
.endmacro

.segment "BANDS"
bands_start:
    band_loop "even", 0, whole, 1, 2
    band_loop "odd", 0, bottom_half, 1, 2
    band_loop "both", 3, whole, 4, 5
    band_loop "both", 6, whole, 7, 8
    band_loop "even", 9, whole, , 10
    band_loop "odd", 11, top_half, 9, 10
bands_end:

.code

; Points a row's code at its map row. In: X the view's first tile row, and carry clear, which it is left. 24 cycles.
.macro aim_row band, row
    lda row_low + row,x
    adc map_offset
    sta LABEL band, row, {"map"}
    lda row_high + row,x
    adc map_offset + 1
    sta LABEL band, row, {"map"} + 1
    clc
.endmacro

.macro aim_rows band, first, count
  .repeat count, i
    aim_row band, first + i
  .endrepeat
.endmacro

.macro run_band band, first
    ldy first_y
    jsr LABEL band, first, {"fetch"}
.endmacro

; When the view starts halfway across a tile, that tile's left half falls in the hidden last column of the row above.
; The top row has none above it, so its first tile's right half is drawn here and the band starts a row down.
.macro run_top_band band
    .local wait, whole_tile, finished
wait:
    lda VIC_RASTER
    cmp band_line
    bcc wait
    ldy first_y
    lda drawn_column
    lsr
    bcc whole_tile
    copy_word {LABEL band, 0, {"corner"}}, {LABEL band, 0, {"map"}}
LABEL band, 0, {"corner"} = * + 1
    ldx a:MAP_START,y
  .if .xmatch(band, "even")
    put_char 0, Tileset::top_right, TOP_RIGHT
    put_colour 0, Tileset::colour_top_right, TOP_RIGHT
  .endif
    put_char 0, Tileset::bottom_right, BOTTOM_RIGHT
    put_colour 0, Tileset::colour_bottom_right, BOTTOM_RIGHT
    jsr LABEL band, 1, {"fetch"}
    jmp finished
whole_tile:
    jsr LABEL band, 0, {"fetch"}
finished:
.endmacro

; Draws the view from top to bottom, slower than the beam.
; In:  drawn_column and drawn_row, in chars; band_line, the raster line to wait for.   Changes: A, X, Y.
.proc draw_bands
    lda drawn_row
    lsr
    tax
    lda drawn_column
    and #1
    eor #1
    bcs :+
    adc #COLUMNS
:   sta first_y
    clc
    adc #2 * TILE_COLUMNS
    sta even_0_end
    sta odd_0_end
    sta both_3_end
    sta both_6_end
    sta even_9_end
    sta odd_11_end

    lda drawn_column
    and #<~1
    sec
    sbc first_y
    sta map_offset
    lda #0
    sbc #0
    sta map_offset + 1
    clc
    aim_rows "both", 3, 6
    lda first_y
    cmp #COLUMNS
    jcc from_half_row

    clc
    aim_rows "even", 0, 3
    aim_rows "even", 9, 2
    run_top_band "even"
    run_band "both", 3
    run_band "both", 6
    ldy first_y
    jmp even_9_fetch
.endproc

; The rest of draw_bands, for a view that starts halfway down a tile.
; In:  X the view's first tile row, and carry clear.
.proc from_half_row
    aim_rows "odd", 0, 3
    aim_rows "odd", 9, 3
    run_top_band "odd"
    run_band "both", 3
    run_band "both", 6
    ldy first_y
    jmp odd_11_fetch
.endproc

.macro aim_stores band, first, count
  .repeat count, i
    txa
    adc #<(COLOUR_RAM + AT {first + i})
    sta LABEL band, first + i, {"stores"},y
    .if <(COLOUR_RAM + AT {first + i}) + BOTTOM_RIGHT > $ff
    lda #>(COLOUR_RAM + AT {first + i})
    adc #0
    sta LABEL band, first + i, {"stores"} + 1,y
    .endif
  .endrepeat
.endmacro

; Points one of each row's three per-tile colour stores at another corner.
; In:  X the corner's offset on the screen, Y the store's offset: 0, 3 or 6.   Changes: A.
aim_colour_stores:
    clc
    aim_stores "even", 0, 3
    aim_stores "odd", 1, 2
    aim_stores "both", 3, 6
    aim_stores "even", 9, 2
    aim_stores "odd", 9, 2
    rts
