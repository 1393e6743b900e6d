; The game's ending: a script's text, and then the player's record. From there it goes back to the title menu, in a
; game that began at one.

.include "screens.inc"

word_settings banner, difficulty_names

BANNER_ROW   = BODY_ROW + 2
RECORD_ROW   = BANNER_ROW + BANNER_ROWS + 2
LABEL_COLUMN = 8
VALUE_COLUMN = 20

page_header run, , , print_number

section variables
shimmer:    .res 1
record_row: .byte RECORD_ROW

section code

.proc run
    jsr clear_panel
    place 2, 1, YELLOW
    jsr print_title
more:
    lda #WHITE
    jsr type_page
    php
    hint "Go on"
    jsr await_fire
    plp
    bne more
    jsr clear_page
    jsr make_quarters
    jsr print_record
    bit after_title
    bpl wait
    hint "To the title"
wait:
    jsr draw_banner
    jsr read_text_keys
    beq wait
    bit after_title
    bpl wait
:   jsr await_turn
    lda held
    and #JOY_FIRE
    bne :-
    falls_into boot_again
.endproc

; As a medium's boot code does. A game of several sides asks for the first, and then gives the loader back its entry.
.proc boot_again
    lda #MUSIC_STOPS
    jsr game + Game::start_music
    jsr stop_video
    copy_word load_to, #ENGINE_START
    lda #ENGINE_FILE
    jsr loader_load
    sei
    lda #0
    sta VIC_IRQ_ENABLE
    sta VIC_SPRITE_ENABLE
    sta CIA1_DIRECTION_A
    lda game + Game::start_sides
    cmp #OPCODE_RTS
    beq :+
    copy_word loader_load + 1, game + Game::start_sides + 1
:   jmp ENGINE_START
.endproc

; Out: Z unless fire has been pressed.
.proc read_text_keys
    jsr await_turn
    and #JOY_FIRE
    rts
.endproc

; Replaces the map's glyphs with one for each set of quarters.
.proc make_quarters
    ldx #16 * 8 - 1
next:
    txa
    lsr
    lsr
    lsr ; the carry is set in a char's lower half
    bcc :+
    lsr
    lsr
:   and #3
    tay
    lda halves,y
    sta glyphs,x
    dex
    bpl next
    rts

halves: .byte $00, $f0, $0f, $ff
.endproc

; Its colours run down it.
.proc draw_banner
    copy_word entry, #banner
    inc shimmer
    ldy #BANNER_ROW
next_row:
    ldx #(LAST_COLUMN + 1 - BANNER_WIDTH) / 2
    jsr go_to
    lda shimmer
    lsr
    lsr
    eor #$ff
    clc
    adc row
    and #7
    tax
    lda colours,x
    sta ink
    ldy #0
:   lda (entry),y
    ora #Glyph::outlines
    jsr put
    iny
    cpy #BANNER_WIDTH
    bne :-
    offset_word entry, entry, BANNER_WIDTH
    ldy row
    iny
    cpy #BANNER_ROW + BANNER_ROWS
    bne next_row
    rts

colours: .byte ORANGE, LIGHT_RED, YELLOW, WHITE, WHITE, YELLOW, YELLOW, LIGHT_RED
.endproc

; Changes: A, X, Y, text, number.
.proc print_record
    jsr start_label
    say "Time"
    jsr start_value
    jsr print_time
  with visits
    jsr start_label
    say "Areas"
    jsr start_value
    jsr print_visits
  end_with
  with experience
    jsr start_label
    say "Level"
    jsr start_value
    lda player_level
    ldx #0
    jsr print_byte
  end_with
  with difficulty
    jsr start_label
    say "Difficulty"
    jsr start_value
    copy_word text, #difficulty_names
    ldx difficulty
    beq name
skip:
    offset_word text, text, LISTING_NAME_WIDTH + 1
    dex
    bne skip
name:
    jsr print
  end_with
    rts

start_label:
    lda #GREY
    sta ink
    ldx #LABEL_COLUMN
    ldy record_row
    inc record_row
    inc record_row
    jmp go_to
start_value:
    lda #WHITE
    sta ink
    ldx #VALUE_COLUMN
    jmp pad
.endproc

.include "text.inc"
.include "record.inc"
