; EAPI, the convention by which an EasyFlash's programs reach its flash chips. Flashing tools replace the driver in its
; slot with one for the cartridge at hand.
;
; Call with both ROM areas banked in. The calls keep A, X and Y unless they give a value, and set the carry on failure.

EASYFLASH_BANK    = $de00
EASYFLASH_CONTROL = $de02
EASYFLASH_OFF     = $04
EASYFLASH_ULTIMAX = $05
EASYFLASH_16K     = $07
EASYFLASH_LED     = $80

LOW_CHIP  = $80 ; pages
HIGH_CHIP = $a0
ULTIMAX   = $40 ; added to the high chip's, to write to it

EAPI_SLOT = $b800 ; in bank 0
EAPI_SIZE = $300
EAPI_INIT = 20    ; from the start of its copy in RAM. Out: A the device, X its maker, Y its banks.

; EAPI_INIT puts these into the cartridge's RAM.
eapi_write        = $df80 ; In:  A a byte, X and Y the low and high byte of its address in Ultimax mode.
eapi_erase_sector = $df83 ; In:  A the first of its 8 banks, Y the chip's page.
eapi_set_bank     = $df86 ; In:  A.
eapi_get_bank     = $df89 ; Out: A.
eapi_set_pointer  = $df8c ; In:  A an EAPI_ order, X and Y the low and high byte of an address in $8000-$bfff.
eapi_set_length   = $df8f ; In:  X, Y and A its bytes from the lowest.
eapi_read_next    = $df92 ; Out: A; carry set past the length.
eapi_write_next   = $df95 ; In:  A.
eapi_set_slot     = $df98 ; In:  A, for cartridges that hold several images.
eapi_get_slot     = $df9b ; Out: A.

; The order in which the pointer passes through the chips
EAPI_BOTH_CHIPS = $d0
EAPI_LOW_CHIP   = $b0
EAPI_HIGH_CHIP  = $d4
