; The title menu's pages, and what their items do. Any routine here may change A, X, Y, pointer and temp.

.include "front.inc"

has_effects = game + Game::start_sound + 2 ; the page that it jumps to

.segment "FRONT"

; An item is what choosing it does, and its text. That routine gets the item's place on the page in X.
.macro item name, action, text
name = <(* - item_table)
    .addr action
  font_text text
    .byte TEXT_END
.endmacro

item_table:
    item NEW_GAME,      ask_for_new_game, "New game"
    item CONTINUE,      ask_to_continue,  "Continue"
    item OPTIONS,       open_options,     "Options"
    item BACK,          show_main_page,   "Back"
    item NEW_SLOT,      choose_new_slot,  "Slot "
    item OLD_SLOT,      choose_old_slot,  "Slot "
    item KEEP,          show_main_page,   "Keep it"
    item REPLACE,       begin_new_game,   "Replace it"
    item WHERE_TO_SAVE, 0,                "Save the new game in"
    item WHICH_GAME,    0,                "Continue from"
    item SLOT_IS_TAKEN, 0,                "There is a saved game"
    item EMPTY,         0,                "empty"
    item OTHER_VERSION, 0,                "from another version"
    item ON,            0,                "on"
    item OFF,           0,                "off"
first_switch = * - item_table ; left and right work these too
    item MUSIC,         switch_music,     "Music: "
    item EFFECTS,       switch_effects,   "Effects: "
.assert * - item_table <= $100, error, "an item is a byte"

main_choice: .byte 0 ; the main page's chosen place
slot:        .byte 0
slot_item:   .byte 0
slot_places:
  .repeat MAX_SAVE_SLOTS, i
    .byte i * .sizeof(Slot)
  .endrepeat

; Shows the main page, with Continue chosen if there is a game to continue.
.proc open_pages
    lda #SLOT_GAME
    jsr find_slot
    lda #0
    rol
    sta main_choice
    falls_into show_main_page
.endproc

.proc show_main_page
    jsr clear_items
    lda main_choice
    sta chosen_item
    ldy #NEW_GAME
    jsr add_item
    lda game + Game::save_slots
    beq options
    ldy #CONTINUE
    jsr begin_item
    lda #SLOT_GAME
    jsr find_slot
    lda #ITEM_COLOUR
    bcs :+
    lda #IDLE_COLOUR
:   jsr end_item
options:
    ldy #OPTIONS
    lda front + Front::has_music
    ora has_effects
    bne add_item
    rts
.endproc

; In:  Y the item.
.proc add_item
    jsr begin_item
    lda #ITEM_COLOUR
    jmp end_item
.endproc

; Starts a page.
; In:  Y its heading, X the place to choose.
.proc begin_page
    stx chosen_item
    tya
    pha
    jsr clear_items
    pla
    tay
    jsr begin_item
    lda #HEADING_COLOUR
    jmp end_item
.endproc

; In:  A a SLOT_ value.   Out: carry set and X the first slot that holds it, or else X is 0.   Changes: Y.
.proc find_slot
    ldx #0
next:
    cpx game + Game::save_slots
    beq none
    ldy slot_places,x
    cmp SLOT_TABLE + Slot::holds,y
    beq done
    inx
    bne next
none:
    ldx #0
    clc
done:
    rts
.endproc

; The player is asked for a slot only when there are several, and one is in use.
.proc ask_for_new_game
    stx main_choice
    stx slot ; New game is at place 0
    lda #SLOT_GAME
    jsr find_slot
    bcs :+
    lda #SLOT_OTHER_VERSION
    jsr find_slot
    bcc begin_new_game
:   ldx game + Game::save_slots
    cpx #1
    beq choose_new_slot
    lda #SLOT_EMPTY
    jsr find_slot
    ldy #WHERE_TO_SAVE
    lda #NEW_SLOT
    bne show_slots
.endproc

; Asks first if the slot is in use.
; In:  X the slot, from 1.
.proc choose_new_slot
    dex
    stx slot
    ldy slot_places,x
    lda SLOT_TABLE + Slot::holds,y
    .assert SLOT_EMPTY = 0, error, "tested as zero"
    beq begin_new_game
    ldy #SLOT_IS_TAKEN
    ldx #1
    jsr begin_page
    ldy #KEEP
    jsr add_item
    ldy #REPLACE
    jmp add_item
.endproc

; In:  slot. It never returns.
.proc begin_new_game
    jsr leave_menu
    lda game + Game::save_slots
    beq start_playing
    ldx slot
    jsr start_slot
    falls_into start_playing
.endproc

.proc start_playing
    ldx #$ff
    txs
    jmp begin_game
.endproc

; If the slot cannot be read after all, the menu starts again.
.proc choose_old_slot
    dex
    stx slot
    jsr leave_menu
    ldx slot
    jsr continue_slot
    bcc start_playing
    jmp run_menu
.endproc

; The player is asked for a slot only when there are several.
.proc ask_to_continue
    stx main_choice
    ldx game + Game::save_slots
    cpx #1
    beq choose_old_slot
    lda #SLOT_GAME
    jsr find_slot
    ldy #WHICH_GAME
    lda #OLD_SLOT
    falls_into show_slots
.endproc

; In:  Y the heading, A each slot's item, X the slot to choose.
.proc show_slots
    sta slot_item
    inx
    jsr begin_page
:   jsr follow_beam ; long names take more than a frame in all
    jsr add_slot
    lda game + Game::save_slots
    cmp item_count
    bcs :-
    ldy #BACK
    jmp add_item
.endproc

; Adds the next slot, as "Slot 1: Old Ruins".
.proc add_slot
    ldy slot_item
    jsr begin_item
    lda item_count
    ora #'0' - FONT_FIRST
    jsr append_char
    lda #':' - FONT_FIRST
    jsr append_char
    lda #' ' - FONT_FIRST
    jsr append_char
    ldx item_count
    ldy slot_places - 1,x
    ldx SLOT_TABLE + Slot::holds,y
    cpx #SLOT_GAME
    bne no_game
:   lda SLOT_TABLE + Slot::area_name,y
    iny
    jsr append_char
    bcc :-
open:
    lda #ITEM_COLOUR
    jmp end_item
no_game:
    ldy #EMPTY
    txa
    beq :+
    ldy #OTHER_VERSION
:   jsr append_text
    lda slot_item
    cmp #NEW_SLOT
    beq open
    lda #IDLE_COLOUR
    jmp end_item
.endproc

; An option is off while its entry in the Game record is an RTS, so the game needs no code for it.
.proc switch_music
    lda #MUSIC_STOPS
    jsr game + Game::start_music
    lda game + Game::start_music
    eor #OPCODE_JMP ^ OPCODE_RTS
    sta game + Game::start_music
    lda game + Game::title_music ; which is still in memory
    ldx game + Game::title_music + 1
    jsr game + Game::start_music
    jmp show_options
.endproc

; The same for effects.
.proc switch_effects
    lda game + Game::start_sound
    eor #OPCODE_JMP ^ OPCODE_RTS
    sta game + Game::start_sound
    lda #1 ; the first effect, to be heard or not
    jsr game + Game::start_sound
    jmp show_options
.endproc

.proc open_options
    stx main_choice
    lda #1
    sta chosen_item
    falls_into show_options
.endproc

.proc show_options
    ldy #OPTIONS
    ldx chosen_item
    jsr begin_page
    lda front + Front::has_music
    beq :+
    ldy #MUSIC
    lda game + Game::start_music
    jsr add_switch
:   lda has_effects
    beq :+
    ldy #EFFECTS
    lda game + Game::start_sound
    jsr add_switch
:   ldy #BACK
    jmp add_item
.endproc

; In:  Y the item, A its entry's opcode.
.proc add_switch
    pha
    jsr begin_item
    pla
    ldy #ON
    cmp #OPCODE_JMP
    beq :+
    ldy #OFF
:   jsr append_text
    lda #ITEM_COLOUR
    jmp end_item
.endproc
